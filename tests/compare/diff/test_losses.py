"""Lost coverage in random git histories, against a calculation that never sees a diff.

Every line has a text of its own, so where it is now is simply where that text is.
"""

import json
import random

import pytest
from repository import Repository
from tracefiles import lcov


class Project:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.made = 0
        self.files = {self.new_path(): self.new_lines(40) for _ in range(5)}

    def new_path(self):
        self.made += 1
        return f"{self.random.choice(['src', 'src/net', 'sp ace', 'é'])}/f{self.made}.c"

    def new_lines(self, count):
        return [f"call_{self.random.getrandbits(96):024x}();" for _ in range(count)]

    def take(self, lines, most):
        start = self.random.randrange(len(lines) + 1)
        block = lines[start:start + self.random.randint(1, most)]
        del lines[start:start + len(block)]
        return start, block

    def change(self):
        path, other = (self.random.choice(sorted(self.files)) for _ in range(2))
        lines = self.files[path]
        kind = self.random.choice("edit insert cut move move rename split drop".split())
        if kind in ("edit", "cut"):
            start, _ = self.take(lines, 4)
            lines[start:start] = self.new_lines(2 if kind == "edit" else 0)
        elif kind in ("insert", "move"):
            block = self.take(lines, 12)[1] if kind == "move" else self.new_lines(3)
            start = self.random.randrange(len(self.files[other]) + 1)
            self.files[other][start:start] = block
        elif kind == "rename":
            self.files[self.new_path()] = self.files.pop(path)
        elif kind == "split":
            self.files[self.new_path()] = self.take(lines, 20)[1] + self.new_lines(1)
        elif len(self.files) > 3:
            del self.files[path]

    def commit(self, repository):
        texts = {path: "".join(f"{line}\n" for line in lines) for path, lines in self.files.items()}
        before = repository.git("ls-files", "-z").split("\0")[:-1]
        repository.commit({**dict.fromkeys(before), **texts})

    def run_tests(self, covleaf):
        """Writes the data, and returns the texts of the lines that ran."""
        every = [line for lines in self.files.values() for line in lines]
        ran = {line for line in every if self.random.random() < 0.8}
        covleaf.write("lcov.info", lcov({
            path: {number: int(line in ran) for number, line in enumerate(lines, 1)}
            for path, lines in self.files.items() if lines
        }))
        return ran


@pytest.mark.parametrize("seed", range(8))
def test_lost_lines_are_followed_through_edits_moves_and_renames(covleaf, seed):
    repository = Repository.create(covleaf.directory)
    project = Project(seed)
    project.commit(repository)
    ran_before = project.run_tests(covleaf)
    covleaf("record", "lcov.info")
    for commit in range(3):
        # With an odd seed, the branch starts after a commit that has no snapshot.
        if commit == seed % 2:
            repository.git("checkout", "-qb", "change")
        for _ in range(5):
            project.change()
        project.commit(repository)
    ran = project.run_tests(covleaf)

    expected = {
        (path, number)
        for path, lines in project.files.items()
        for number, line in enumerate(lines, 1)
        if line in ran_before and line not in ran
    }
    review = json.loads(covleaf("review", "lcov.info", "--target=main", "--format=json").stdout)
    found = [
        (file["path"], number)
        for file in review["lost"]
        for first, last in file["lines"]
        for number in range(first, last + 1)
    ]
    assert expected and sorted(found) == sorted(expected)
