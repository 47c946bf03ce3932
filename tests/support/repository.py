"""Real git repositories, free of the machine's own git settings."""

import os
import subprocess

GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "test",
    "GIT_AUTHOR_EMAIL": "test@example.invalid",
    "GIT_COMMITTER_NAME": "test",
    "GIT_COMMITTER_EMAIL": "test@example.invalid",
}


class Repository:
    def __init__(self, directory):
        self.directory = directory

    @classmethod
    def create(cls, directory, *options):
        directory.mkdir(parents=True, exist_ok=True)
        repository = cls(directory)
        repository.git("init", "--quiet", "--initial-branch=main", *options)
        return repository

    def git(self, *arguments, env=None):
        return subprocess.run(
            ["git", *map(str, arguments)],
            cwd=self.directory,
            env={**os.environ, **GIT_ENVIRONMENT, **(env or {})},
            stdout=subprocess.PIPE,
            check=True,
        ).stdout.decode()

    def commit(self, files=None, date="2025-03-01T12:00:00Z"):
        """Writes the files, removes those that map to None, and returns the commit's hash."""
        for name, content in (files or {}).items():
            path = self.directory / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                path.unlink()
            else:
                path.write_bytes(content.encode() if isinstance(content, str) else content)
            self.git("--literal-pathspecs", "add", "--", name)
        self.git("commit", "--quiet", "--allow-empty", "-mChange", env={"GIT_COMMITTER_DATE": date})
        return self.git("rev-parse", "HEAD").strip()
