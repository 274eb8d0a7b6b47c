"""Folders of students' files, for tests."""

FIRST_SQUARE = "def choose(position):\n    return position.legal_moves[0]\n"


def written(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
