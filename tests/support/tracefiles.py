"""Small LCOV tracefiles for tests of history and gates."""


def lcov(files):
    """Each path maps to (hit, total), or to {line: hits}."""
    text = ""
    for path, lines in files.items():
        if isinstance(lines, tuple):
            lines = {number + 1: int(number < lines[0]) for number in range(lines[1])}
        records = "".join(f"DA:{number},{hits}\n" for number, hits in lines.items())
        text += f"SF:{path}\n{records}end_of_record\n"
    return text
