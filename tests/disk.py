"""A disk that fails on cue. It sees every operation on the files in one folder."""

import errno
import os
import re
from collections import Counter
from pathlib import Path

_RANDOM = re.compile(r"[0-9a-f-]{12,}")
_WRITES = ("create", "write", "fsync", "mkdir")


def sharing_violation(code=32):
    error = PermissionError(errno.EACCES, "The file is being used by another process")
    error.winerror = code
    return error


class Disk:
    """`rule(operation)` may raise or block. An operation is (verb, file's name, how many-th)."""

    def __init__(self, monkeypatch, folder):
        self._folder = str(folder)
        self.obey(None)
        for verb in ("stat", "replace", "unlink", "mkdir", "iterdir"):
            monkeypatch.setattr(Path, verb, self._watched(verb, getattr(Path, verb)))
        real_open = Path.open

        def open_(path, mode="r", *more, **options):
            if not self._is_mine(path):
                return real_open(path, mode, *more, **options)
            self._meet("open" if "r" in mode else "create", path.name)
            return _File(real_open(path, mode, *more, **options), path.name, self._meet)

        monkeypatch.setattr(Path, "open", open_)
        monkeypatch.setattr(os, "fsync", lambda _: self._meet("fsync", ""))

    def obey(self, rule):
        self._rule, self.seen, self._counts = rule, [], Counter()

    def refuse(self, verb, name=""):
        """Until further notice."""

        def rule(operation):
            if operation[0] == verb and name in ("", operation[1]):
                raise refusal(operation)

        self.obey(rule)

    def _is_mine(self, path):
        return str(path).startswith(self._folder) and "locks" not in path.parts

    def _watched(self, verb, real):
        def call(path, *more, **options):
            if self._is_mine(path):
                self._meet(verb, (Path(more[0]) if verb == "replace" else path).name)
            return real(path, *more, **options)

        return call

    def _meet(self, verb, name):
        kind = verb, _RANDOM.sub("*", name)
        self._counts[kind] += 1
        self.seen.append(operation := (*kind, self._counts[kind]))
        if self._rule:
            self._rule(operation)


def refusal(operation):
    code = errno.ENOSPC if operation[0] in _WRITES else errno.EIO
    return OSError(code, os.strerror(code))


class _File:
    def __init__(self, file, name, meet):
        self._file, self._name, self._meet = file, name, meet
        self.flush, self.fileno = file.flush, file.fileno

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()

    def read(self, *size):
        self._meet("read", self._name)
        return self._file.read(*size)

    def write(self, data):
        self._file.write(data[:9])
        self._meet("write", self._name)
        self._file.write(data[9:])
