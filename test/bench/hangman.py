"""The book's game in Python, and doctest over the files named, all in one process."""
import doctest
import sys

PARTS = ["head", "body", "right-arm"]
secret, shown, parts = "", [], []


def hangman(word):
    global secret, shown, parts
    secret, shown, parts = word, ["_"] * len(word), list(PARTS)


def guess(letter):
    global shown
    after = [own if own == letter else seen for own, seen in zip(secret, shown)]
    if "_" not in after:
        print(f"(Congratulations! You Won! ({' '.join(secret)}))")
    elif after != shown:
        shown = after
        print(f"(Good Guess! ({' '.join(shown)}))")
    elif len(parts) == 1:
        print(f"(Game Over ({' '.join(secret)}))")
    else:
        print(f"(Sorry, no {letter} in ({' '.join(shown)}) {parts.pop(0)})")


parser, runner = doctest.DocTestParser(), doctest.DocTestRunner()
for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as dialog:
        runner.run(parser.get_doctest(dialog.read(), {"hangman": hangman, "guess": guess}, path, path, 0))
print(f"{runner.tries - runner.failures} passed, {runner.failures} failed")
