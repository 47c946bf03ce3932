import csv
import io
import os
import pty
import subprocess

LCOV = (
    "SF:src/core/a.c\nFN:1,f\nFNDA:1,f\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n"
    "SF:src/net/b.c\nDA:1,0\nend_of_record\n"
    "SF:tests/t.c\nDA:1,4\nend_of_record\n"
)


def on_terminal(covleaf, *arguments, **env):
    ours, theirs = pty.openpty()
    subprocess.run(
        [covleaf.program, *arguments],
        cwd=covleaf.directory,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **env},
        stdout=theirs,
        check=True,
    )
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as screen:
        return screen.read(65536).decode()


def test_table_is_aligned_and_leaves_out_what_was_not_measured(covleaf):
    assert covleaf("summary", "-", input=LCOV).stdout == (
        "Module   Lines        Functions\n"
        "────────────────────────────────────\n"
        "src      50.0%  2/4        100%  1/1\n"
        "  core   66.7%  2/3        100%  1/1\n"
        "  net       0%  0/1         n/a\n"
        "tests     100%  1/1         n/a\n"
        "────────────────────────────────────\n"
        "Total    60.0%  3/5        100%  1/1\n"
    )


def test_depth_and_files_choose_the_rows(covleaf):
    assert "core" not in covleaf("summary", "-", "--depth", "1", input=LCOV).stdout
    assert "\n    a.c " in covleaf("summary", "-", "--files", input=LCOV).stdout


def test_colour_appears_only_on_a_terminal_that_wants_it(covleaf):
    covleaf.write("a.info", LCOV)
    assert "\033[32m100%\033[0m" in on_terminal(covleaf, "summary", "a.info")
    assert "\033" not in on_terminal(covleaf, "summary", "a.info", NO_COLOR="1")


def test_markdown(covleaf):
    rows = covleaf("summary", "-", "--format", "markdown", input=LCOV).stdout.splitlines()
    assert rows[0] == "| Module | Lines | Functions |"
    assert rows[4] == f"| {'&nbsp;' * 4}`src/net` | **0%** 0/1 | n/a |"
    assert rows[-1] == "| **Total** | **60.0%** 3/5 | **100%** 1/1 |"


def test_json_has_the_documented_shape_and_reads_back(covleaf):
    text = covleaf("summary", "-", "--format", "json", input=LCOV).stdout
    summary = covleaf.summary("-", input=text)
    assert summary == covleaf.summary("-", input=LCOV)
    assert summary["totals"] == {
        "lines": {"hit": 3, "total": 5},
        "functions": {"hit": 1, "total": 1},
        "branches": None,
        "conditions": None,
        "regions": None,
    }
    assert [(m["name"], m["parent"]) for m in summary["modules"]] == [
        ("src", None),
        ("src/core", "src"),
        ("src/net", "src"),
        ("tests", None),
    ]


def test_names_stay_text(covleaf):
    name = '=cmd|"x",\033[2J\u202e'
    lcov = f"SF:{name}/a.c\nDA:1,1\nend_of_record\n"
    table = covleaf("summary", "-", input=lcov).stdout
    assert '=cmd|"x",\\x1b[2J\\u202e' in table
    text = covleaf("summary", "-", "--format", "csv", "--files", input=lcov).stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    shown = name.replace("\033", "␛")
    assert [(row["kind"], row["name"], row["lines_percent"]) for row in rows] == [
        ("total", "", "100"),
        ("module", f"'{shown}", "100"),
        ("file", f"'{shown}/a.c", "100"),
    ]
    assert covleaf.summary("-", input=lcov)["modules"][0]["name"] == name


def test_a_name_is_no_command_to_a_ci_runner(covleaf):
    lcov = "SF:::error::x/##[group]a::b.c\nDA:1,1\nend_of_record\n"
    table = covleaf("summary", "-", "--files", input=lcov).stdout
    assert "\n\\x3a:error::x " in table and "\n  \\x23#[group]a::b.c " in table


def test_bytes_that_are_not_utf8_still_give_valid_json(covleaf):
    covleaf.write("a.info", b"SF:caf\xe9.c\nFN:1,\xff\nDA:1,1\nend_of_record\n")
    assert covleaf.summary("a.info")["files"][0]["path"].startswith("caf")


def test_filters(covleaf):
    def paths(*flags):
        return [file["path"] for file in covleaf.summary("-", *flags, input=LCOV)["files"]]

    assert paths("--include", "src", "--exclude", "net/") == ["src/core/a.c"]
    assert paths("--exclude", f"{covleaf.directory}/src/*") == ["tests/t.c"]
    refused = covleaf("summary", "-", "--include", "lib", input=LCOV, status=2)
    assert "the filters leave none of the 3 source files" in refused.stderr


def test_system_headers_are_hinted_at_and_left_out_on_request(covleaf):
    lcov = LCOV + "SF:/usr/include/c++/12/vector\nDA:1,0\nend_of_record\n"
    assert "--project-only" in covleaf("summary", "-", input=lcov).stderr
    assert covleaf("summary", "-", "--quiet", input=lcov).stderr == ""
    assert len(covleaf.summary("-", "--project-only", input=lcov)["files"]) == 3


def test_a_root_from_another_machine_shortens_paths(covleaf):
    lcov = "SF:C:\\build\\src\\a.c\nDA:1,1\nend_of_record\n"
    assert covleaf.summary("-", "--root", "c:\\build", input=lcov)["files"][0]["path"] == "src/a.c"
    assert "is not a directory" in covleaf("summary", "--root", "nowhere", status=2).stderr


def test_unloaded_files_are_listed_and_change_no_total(covleaf):
    for name in ("src/core/a.c", "src/idle.c", "src/gen/made.c", "src/notes.txt"):
        covleaf.write(name, "")
    flags = ("-", "--unloaded", "src/**/*.c", "--exclude", "gen/")
    summary = covleaf.summary(*flags, input=LCOV)
    assert summary["unloaded"] == ["src/idle.c"]
    assert summary["totals"]["lines"] == {"hit": 3, "total": 5}
    assert covleaf("summary", *flags, input=LCOV).stdout.endswith("files:\n  src/idle.c\n")
    markdown = covleaf("summary", *flags, "--format=markdown", input=LCOV).stdout
    assert markdown.endswith("- `src/idle.c`\n")


def test_the_config_is_found_from_a_subdirectory_and_names_modules(covleaf):
    covleaf.write(".git/HEAD", "")
    covleaf.write("out/run.info", LCOV)
    covleaf.write(
        "covleaf.yml",
        "\ufeffinputs: out/*.info\r\nmodules:\r\n  Networking: [net/]\r\n  Library: src/\r\n",
    )
    summary = covleaf.summary(cwd=covleaf.directory / "out")
    assert {file["path"]: file["module"] for file in summary["files"]} == {
        "src/core/a.c": "Library",
        "src/net/b.c": "Networking",
        "tests/t.c": "tests",
    }


def test_explain_says_what_happened(covleaf):
    covleaf.write("a.info", LCOV)
    covleaf.write("b.info", "SF:/ci/src/net/b.c\nDA:1,1\nend_of_record\n")
    flags = ("--explain", "--map-path", "/ci=.", "--exclude", "tests")
    assert covleaf("summary", "b.info", "a.info", *flags).stderr.splitlines() == [
        "covleaf: read a.info: LCOV tracefile, 3 records",
        "covleaf: read b.info: LCOV tracefile, 1 record",
        "covleaf: mapped /ci/src/net/b.c to src/net/b.c",
        "covleaf: merged src/net/b.c from 2 records",
        "covleaf: excluded tests/t.c by --exclude",
    ]


def test_strict_turns_a_warning_into_a_failure(covleaf):
    cut = "SF:a.c\nDA:1,1\n"
    assert "warning: standard input:1:" in covleaf("summary", "-", input=cut).stderr
    assert covleaf("summary", "-", "--strict", input=cut, status=2).stdout == ""
    covleaf.write("covleaf.yml", "strict: true")
    covleaf("summary", "-", "--no-strict", input=cut)
