"""Runs the commands of the CI recipes against local repositories. tests/action has the Action."""

import json
import re
import tomllib

import pytest
import yaml
from hosting import Hosting


@pytest.fixture
def hosting(covleaf):
    return Hosting(covleaf)


def example(covleaf, name):
    return yaml.safe_load((covleaf.checkout / "examples/ci" / name).read_text())


def source(lines):
    return {"a.c": "".join(f"call_{number}();\n" for number in range(lines))}


def run_gitlab_job(hosting, name, job, status=0):
    """GitLab checks out a detached HEAD, and names the branches in variables."""
    project = "http://127.0.0.1/acme/shop"
    setting = f"""export CI_COMMIT_REF_NAME=$(git branch --show-current) CI_DEFAULT_BRANCH=main
        export CI_COMMIT_SHA=$(git rev-parse HEAD) CI_PROJECT_URL={project}
        [ "$CI_COMMIT_REF_NAME" = main ] || export CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main
        git config url.{hosting.origin.directory.as_uri()}.insteadOf {project}.git
        git checkout --quiet --detach"""
    script = example(hosting.covleaf, "coverage.gitlab.yml")[name]["script"]
    return hosting.run(job, "\n".join([setting, *script]), status)


def test_gitlab_records_publishes_and_reviews(hosting, covleaf):
    base = hosting.push(source(4))
    main = hosting.clone((4, 4))
    run_gitlab_job(hosting, "pages", main)
    assert [(each["commit"], each["branch"]) for each in hosting.recorded()] == [(base, "main")]
    assert "100%" in (main / "public/badges/coverage.svg").read_text()

    hosting.developer.commit(source(5), date="2025-03-02T12:00:00Z")
    hosting.developer.git("push", "--quiet", hosting.origin.directory, "HEAD:refs/heads/topic")
    job = hosting.clone((4, 5), branch="topic")
    log = run_gitlab_job(hosting, "coverage-review", job, status=1)
    recipe = example(covleaf, "coverage.gitlab.yml")
    artifacts = recipe["coverage-review"]["artifacts"]
    [finding] = json.loads((job / artifacts["reports"]["codequality"]).read_text())
    assert (finding["location"]["path"], finding["location"]["lines"]["begin"]) == ("a.c", 5)
    assert 'filename="a.c"' in (job / artifacts["reports"]["coverage_report"]["path"]).read_text()
    assert "-20.0" in (job / artifacts["paths"][0]).read_text()
    # GitLab takes the first number of the last match.
    last = re.findall(recipe[".covleaf"]["coverage"].strip("/"), log, re.MULTILINE)[-1]
    assert re.search(r"\d+(\.\d+)?", last)[0] == "80.0"


def fence(covleaf, language, holding):
    [page] = covleaf.checkout.glob("docs/**/ci.md")
    fences = re.findall(f"```{language}\n(.*?)```", page.read_text(), re.S)
    [found] = [text for text in fences if holding in text]
    return found


@pytest.mark.parametrize("host", ["GitHub Pages", "Read the Docs", "Netlify"])
def test_a_docs_host_builds_whole_pages_without_running_tests(hosting, covleaf, host):
    hosting.push({**source(4), "covleaf.yml": fence(covleaf, "yaml", "history-fallback")})
    hosting.run(hosting.clone((3, 4)), fence(covleaf, "sh", "history push"))
    job = hosting.clone((0, 1))
    (job / "coverage.info").unlink()
    build = "covleaf build --site html --out public"
    if host == "GitHub Pages":
        steps = example(covleaf, "pages.github.yml")["jobs"]["publish"]["steps"]
        commands = [step["run"] for step in steps if "run" in step]
    elif host == "Read the Docs":
        recipe = yaml.safe_load(fence(covleaf, "yaml", "pre_build"))
        commands = [*recipe["build"]["jobs"]["pre_build"], build]
    else:
        command = tomllib.loads(fence(covleaf, "toml", "[build]"))["build"]["command"]
        commands = ["REPOSITORY_URL=$(git remote get-url origin)", "git remote remove origin",
                    command.replace("npx ", "").replace("npm run build", build)]
    hosting.run(job, "\n".join(commands))
    assert "75.0%" in (job / "public/index.html").read_text()
    assert "call_3" in (job / "public/files/a-c.html").read_text()
