"""Claude on Vertex AI and on Bedrock, through the SDK's own clients."""

import os
from contextlib import contextmanager

import pytest

from oracle_tui.services.models.claude_clouds import bedrock_id, vertex_address
from tests.loopback.claude import Cut, ErrorEvent, Status
from tests.loopback.clouds import BedrockHandler, CloudServer, VertexHandler
from tests.providers.faults import BRIEF, command, snapshot

KEY = CloudServer.key
VERTEX = {"ORACLE_PROVIDER": "vertex", "ORACLE_REGION": "europe-west1", "ORACLE_PROJECT": "mine"}
BEDROCK = {"ORACLE_PROVIDER": "bedrock", "ORACLE_REGION": "eu-central-1"}
SIGNED_IN = {
    "vertex": VERTEX | {"GOOGLE_OAUTH_ACCESS_TOKEN": KEY},
    "bedrock token": BEDROCK | {"AWS_BEARER_TOKEN_BEDROCK": KEY},
    "bedrock keys": BEDROCK | {"AWS_ACCESS_KEY_ID": KEY, "AWS_SECRET_ACCESS_KEY": "made-up"},
}
each_cloud = pytest.mark.parametrize("variables", SIGNED_IN.values(), ids=SIGNED_IN)


@pytest.fixture
def cloud(service, monkeypatch, tmp_path):
    """Neither SDK may find this machine's credentials, or ask a metadata server for some."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "GOOGLE_", "CLOUD_ML_")):
            monkeypatch.delenv(name)
    files = ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG")
    for name in (*files, "GOOGLE_APPLICATION_CREDENTIALS"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")

    @contextmanager
    def serving(variables):
        handler = VertexHandler if variables["ORACLE_PROVIDER"] == "vertex" else BedrockHandler
        with CloudServer(service, handler) as server:
            for name, value in (variables | {"ORACLE_BASE_URL": server.url}).items():
                monkeypatch.setenv(name, value)
            yield server

    return serving


@each_cloud
def test_a_map_is_drawn_in_the_chosen_region_through_passing_faults(cloud, service, variables):
    service.faults = [ErrorEvent(), Cut()]
    with cloud(variables) as server:
        shown = snapshot("run", BRIEF)

    assert {node["origin"] for node in shown["nodes"] if node["depth"]} == {"model"}
    assert all("/locations/europe-west1/" in p or "/model/eu." in p for p in server.paths)


@each_cloud
def test_a_refusal_names_the_way_to_sign_in_and_not_the_credential(cloud, service, variables):
    service.fault = Status(403, f"Denied for {KEY}")
    with cloud(variables):
        result = command("run", BRIEF)

    assert (result.exit_code, "login" in result.stderr, KEY in result.output) == (1, True, False)


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        (VERTEX, "gcloud auth"),
        # The SDK remembers credentials by region, so these take regions of their own.
        (BEDROCK | {"ORACLE_REGION": "eu-west-1"}, "aws sso login"),
        (BEDROCK | {"ORACLE_REGION": "eu-west-2", "AWS_PROFILE": "nobody"}, "aws sso login"),
        (VERTEX | {"ORACLE_REGION": ""}, "No region is set"),
        (BEDROCK | {"ORACLE_REGION": "eu central"}, "is not a region"),
    ],
)
def test_what_is_missing_is_named_before_anything_is_sent(cloud, variables, said):
    with cloud(variables) as server:
        result = command("doctor")

    assert (result.exit_code, server.paths) == (1, [])
    assert said in " ".join(result.stdout.split())


def test_a_european_region_is_never_served_globally():
    assert vertex_address("europe-west1") == "https://europe-west1-aiplatform.googleapis.com/v1"
    assert vertex_address("eu") == "https://aiplatform.eu.rep.googleapis.com/v1"
    assert bedrock_id("claude-sonnet-5-6", "eu-west-1") == "eu.anthropic.claude-sonnet-5-6"
    assert bedrock_id("claude-sonnet-5-6", "us-east-1") == "global.anthropic.claude-sonnet-5-6"
