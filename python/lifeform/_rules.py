"""Turns the forms in which a rule can be given into the one that the compiled module takes."""
import os

RuleLike = str | os.PathLike[str]


class FileRuleName(str):
    """The name of a rule from a .rule file. It carries the file's text, to be used in its place."""

    file_text: bytes


def encoded(rule: RuleLike) -> bytes:
    """Returns a rule's notation, name or path, or the text of its .rule file."""
    return rule.file_text if isinstance(rule, FileRuleName) else os.fsencode(rule)


def encoded_if_given(rule: RuleLike | None) -> bytes | None:
    return None if rule is None else encoded(rule)
