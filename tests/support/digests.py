"""Histories for the digest, and its messages as Python's own MIME parser reads them."""

import email
import email.policy

from tracefiles import lcov

# The period is then 25 to 31 March.
UNTIL = ("--until", "2025-03-31")


def record(covleaf, date, files, *arguments, title="vlink"):
    covleaf("record", "-", "--date", date, "--title", title, *arguments, input=lcov(files))


def record_rise(covleaf, *arguments, **options):
    record(covleaf, "2025-03-24", {"src/a.c": (829, 1000)}, *arguments, **options)
    record(covleaf, "2025-03-30", {"src/a.c": (842, 1000)}, *arguments, **options)


def parse(data):
    message = email.message_from_bytes(data, policy=email.policy.strict)
    assert not [defect for value in message.values() for defect in value.defects]
    return message


def compose(covleaf, *arguments):
    covleaf("digest", *UNTIL, "--out", "digest.eml", *arguments)
    return parse((covleaf.directory / "digest.eml").read_bytes())


def body(message, subtype):
    return message.get_body([subtype]).get_content().replace("\r\n", "\n")


def words(message):
    """The plain part, without the spaces that line tables up."""
    return "\n".join(" ".join(line.split()) for line in body(message, "plain").split("\n"))
