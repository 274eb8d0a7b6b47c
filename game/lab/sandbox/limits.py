"""The limits on a visitor's code. The page states them, and the worker applies them."""

MODULES = (
    *("abc", "array", "bisect", "cmath", "collections", "contextlib", "copy", "csv"),
    *("dataclasses", "datetime", "decimal", "enum", "fractions", "functools", "heapq", "io"),
    *("itertools", "json", "math", "numbers", "operator", "os", "pathlib", "pprint", "queue"),
    *("random", "re", "statistics", "string", "sys", "textwrap", "time", "types", "typing"),
    "game",
)

PRINTED_LINES = 200
PRINTED_CHARACTERS = 10_000
MEGABYTES = 256
#: Two calls for each square of 10×10. Not many more overflow the browser's own stack.
CALL_DEPTH = 250

#: For one move, or for loading. A recursive search that is getting on is given the longer time.
SECONDS = 5
SEARCH_SECONDS = 180
#: How often the worker interrupts the code, to count its time and to report to the page.
TICKS_A_SECOND = 4
