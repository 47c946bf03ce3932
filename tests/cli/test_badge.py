import json
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import pytest

STYLES = ["flat", "flat-square", "plastic", "for-the-badge", "social"]


def tracefile(hit):
    lines = "".join(f"DA:{line + 1},{int(line < hit)}\n" for line in range(8))
    return (
        f"SF:src/a.c\n{lines}BRDA:1,0,0,1\nBRDA:1,0,1,0\nend_of_record\n"
        "SF:lib/b.c\nDA:1,1\nDA:2,1\nend_of_record\n"
    )


@pytest.fixture(autouse=True)
def coverage(covleaf):
    covleaf.write("in.info", tracefile(4))


def svg(covleaf, *arguments):
    return ElementTree.fromstring(covleaf("badge", "in.info", *arguments).stdout)


def title(covleaf, *arguments):
    return svg(covleaf, *arguments).findtext("{*}title")


def endpoint(covleaf, *arguments):
    return json.loads(covleaf("badge", "in.info", "--format", "json", *arguments).stdout)


def test_it_shows_any_metric_of_any_module(covleaf):
    assert title(covleaf) == "coverage: 60.0%"
    assert title(covleaf, "--metric", "branches") == "branches: 50.0%"
    assert title(covleaf, "--module", "lib/") == "lib coverage: 100%"
    assert title(covleaf, "--module", "lib", "--metric", "branches") == "lib branches: n/a"


def test_a_label_stays_text(covleaf):
    label = "<a href='x'>&\"]]>"
    assert title(covleaf, "--label", label + "\x1b") == f"{label}: 60.0%"
    assert endpoint(covleaf, "--label", label)["label"] == label


@pytest.mark.parametrize("style", STYLES)
def test_a_png_is_valid_and_scaled(covleaf, style):
    covleaf("badge", "in.info", "--style", style, "--scale", 4, "--out", "new/B.PNG")
    path = covleaf.directory / "new/B.PNG"
    subprocess.run(["pngcheck", "-q", path], check=True)
    size = [4 * float(svg(covleaf, "--style", style).get(side)) for side in ("width", "height")]
    assert list(struct.unpack(">II", path.read_bytes()[16:24])) == size


def test_a_png_of_the_same_scene_is_kept_whatever_wrote_it(covleaf):
    drawn = covleaf("badge", "in.info", "--format", "png", encoding=None).stdout
    chunk = b"tEXtSoftware\0other"
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    other = drawn[:-12] + framed + drawn[-12:]
    path = covleaf.write("b.png", other)
    covleaf("badge", "in.info", "--out", path)
    assert path.read_bytes() == other
    covleaf("badge", "in.info", "--out", path, "--label", "new")
    assert b"Software" not in path.read_bytes()


def test_endpoint_json_has_only_keys_that_shields_accepts(covleaf):
    covleaf("badge", "in.info", "--out", "b.json", "--bands", "0=red,55=blue", "--style", "social")
    assert json.loads((covleaf.directory / "b.json").read_text()) == {
        "schemaVersion": 1,
        "label": "coverage",
        "message": "60.0%",
        "color": "007ec6",
        "labelColor": "555555",
        "style": "social",
    }


def test_the_config_sets_the_look_and_its_label_names_the_headline_alone(covleaf):
    covleaf.write(
        "covleaf.yml",
        "badge:\n  label: tested\n  label-color: '#123'\n  bands:\n    60: green\n    90: blue\n",
    )
    badge = endpoint(covleaf)
    assert (badge["label"], badge["labelColor"], badge["color"]) == ("tested", "112233", "67ac09")
    assert title(covleaf, "--metric", "lines") == "lines: 60.0%"
    assert title(covleaf, "--metric", "lines", "--label", "own") == "own: 60.0%"


@pytest.mark.parametrize(
    "config, message",
    [
        ("badge:\n  bands:\n    0: red\n    80: grene\n", 'yml:4: badge.bands: "grene" is not'),
        ("badge:\n  style: flat\n  scale: 40\n", 'yml:3: badge.scale: "40" is not'),
    ],
)
def test_a_bad_setting_is_named_with_its_line(covleaf, config, message):
    covleaf.write("covleaf.yml", config)
    assert message in covleaf("badge", "in.info", status=2).stderr


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["--module", "scr"], "src"),
        (["--out", "b.gif"], "must end in .svg, .png or .json"),
        (["--metric", "functions", "--strict"], "does not measure functions"),
    ],
)
def test_a_failure_leaves_the_earlier_badge(covleaf, arguments, message):
    path = covleaf.write("b.svg", "earlier")
    assert message in covleaf("badge", "in.info", "--out", path, *arguments, status=2).stderr
    assert path.read_text() == "earlier"


def test_without_history_a_delta_says_what_to_do(covleaf):
    run = covleaf("badge", "in.info", "--kind", "delta")
    assert "coverage change: n/a" in run.stdout
    assert "covleaf record" in run.stderr


def test_delta_and_sparkline_are_the_same_before_and_after_recording(covleaf):
    def badges():
        line = svg(covleaf, "--kind", "sparkline", "--module", "src").find(".//{*}polyline")
        return (
            title(covleaf, "--kind", "delta"),
            title(covleaf, "--kind", "delta", "--module", "src"),
            [point.split(",")[1] for point in line.get("points").split()],
        )

    for day, hit in [(1, 0), (2, 2)]:
        covleaf("record", covleaf.write("old.info", tracefile(hit)), "--date", f"2025-03-0{day}")
    expected = ("coverage change: +20.0 pts", "src coverage change: +25.0 pts", ["15", "10", "5"])
    assert badges() == expected
    covleaf("record", "in.info", "--date", "2025-03-03")
    assert badges() == expected


def counted_in(unit, hit):
    totals = {"lines": {"hit": 1, "total": 2}, "regions": {"hit": hit, "total": 10, "unit": unit}}
    file = {"path": "a.x", "module": ".", "totals": totals}
    return json.dumps({"schema": 1, "totals": {}, "modules": [], "files": [file]})


@pytest.mark.parametrize(
    "earlier, change", [("instructions", "n/a"), ("sequence points", "+70.0 pts")]
)
def test_only_like_units_have_a_delta(covleaf, earlier, change):
    covleaf("record", covleaf.write("old.json", counted_in(earlier, 2)), "--date", "2025-03-01")
    covleaf.write("in.info", counted_in("sequence points", 9))
    said = title(covleaf, "--kind", "delta", "--metric", "sequence-points")
    assert said == f"sequence points change: {change}"
