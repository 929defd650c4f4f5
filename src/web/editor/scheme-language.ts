import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { LIMITS } from "../../session/index.js";
import type { Context, TokenKind } from "../../text/index.js";
import { indentationIn, TOP_LEVEL, tokenAt } from "../../text/index.js";

const TAG_NAMES: Readonly<Record<TokenKind, string | null>> = {
  open: "bracket",
  close: "bracket",
  string: "string",
  comment: "comment",
  constant: "atom",
  quote: "atom",
  keyword: "keyword",
  name: "variableName",
  space: null,
};

/** Shows the data of a picture literal. */
export type DrawPicture = (data: string) => HTMLElement;

class PictureWidget extends WidgetType {
  constructor(
    private readonly data: string,
    private readonly draw: DrawPicture,
  ) {
    super();
  }

  override eq(other: PictureWidget): boolean {
    return other.data === this.data;
  }

  toDOM(): HTMLElement {
    return this.draw(this.data);
  }
}

/** Shows each picture in the program as itself. */
function pictures(draw: DrawPicture): Extension {
  const matcher = new MatchDecorator({
    regexp: /#picture"([^"]*)"/g,
    decoration: ([, data]) => Decoration.replace({ widget: new PictureWidget(data!, draw) }),
    maxLength: LIMITS.source,
  });
  const plugin = ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(update): void {
        this.found = matcher.updateDeco(update, this.found);
      },
    }),
    { decorations: ({ found }) => found },
  );
  return [plugin, EditorView.atomicRanges.of((view) => view.plugin(plugin)?.found ?? Decoration.none)];
}

/** Colours and indentation, from the same tokens and rules as the terminal's. */
export function scheme(draw: DrawPicture): Extension {
  const language = StreamLanguage.define<{ context: Context; row: number }>({
    startState: () => ({ context: TOP_LEVEL, row: 0 }),
    copyState: (state) => ({ ...state }),
    token(stream, state) {
      if (stream.sol()) state.row++;
      const { kind, end, context } = tokenAt(stream.string, state.row, stream.pos, state.context);
      [stream.pos, state.context] = [end, context];
      return TAG_NAMES[kind];
    },
    indent: ({ context }) => indentationIn(context) ?? null,
    languageData: { commentTokens: { line: ";" }, wordChars: "-?!*<>=/+" },
  });
  const colours = HighlightStyle.define([
    { tag: tags.keyword, class: "keyword" },
    { tag: [tags.string, tags.atom], class: "constant" },
    { tag: tags.comment, class: "comment" },
  ]);
  return [language, syntaxHighlighting(colours), pictures(draw)];
}
