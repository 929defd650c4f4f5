import type { Drawing, Piece } from "../../hangman/index.js";
import { coalesced } from "../common/dom.js";

/** Paints a drawing at the screen's own resolution, in the page's colours. */
export class FigureCanvas {
  private drawing: Drawing | undefined = undefined;
  /** Once for a whole run of moves, since it needs the page laid out. */
  private readonly paintSoon = coalesced(queueMicrotask, () => this.paint());

  constructor(private readonly canvas: HTMLCanvasElement) {
    const repaint = (): void => this.paint();
    new ResizeObserver(repaint).observe(canvas);
    // Zooming changes the resolution, and not always the size.
    addEventListener("resize", repaint);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
  }

  show(drawing: Drawing | undefined, description: string): void {
    this.drawing = drawing;
    this.canvas.hidden = !drawing;
    this.canvas.setAttribute("aria-label", description);
    this.paintSoon();
  }

  private paint(): void {
    const { canvas, drawing } = this;
    if (!drawing) return;
    canvas.width = canvas.height = Math.ceil(canvas.getBoundingClientRect().width * devicePixelRatio);
    const context = canvas.getContext("2d")!;
    const colours = getComputedStyle(canvas);
    context.scale(canvas.width / 100, canvas.width / 100);
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = 2;

    const stroke = ({ shapes }: Piece, colour: string): void => {
      context.strokeStyle = colours.getPropertyValue(colour);
      for (const shape of shapes) {
        context.beginPath();
        if ("circle" in shape) context.arc(...shape.circle, 0, 2 * Math.PI);
        else
          for (let index = 0; index < shape.line.length; index += 2)
            context.lineTo(shape.line[index]!, shape.line[index + 1]!);
        context.stroke();
      }
    };
    stroke(drawing.scenery, "--muted");
    for (const piece of drawing.lost) stroke(piece, piece === drawing.lost.at(-1) ? "--miss" : "--ink");
  }
}
