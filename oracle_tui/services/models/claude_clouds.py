"""Claude on Google's Vertex AI and on Amazon Bedrock, signed in as the user's own tools are.

Neither has a default region: where the user's words go is theirs to say.
"""

import os
import re
from importlib.util import find_spec

from anthropic import AsyncAnthropicBedrock, AsyncAnthropicVertex

from oracle_tui.services.models import http
from oracle_tui.services.models.claude import HostedClaude
from oracle_tui.services.models.claude_client import connection
from oracle_tui.services.models.claude_errors import Cloud
from oracle_tui.services.models.interface import ModelError, missing_extra

VERTEX = Cloud("Vertex AI", "Run `gcloud auth application-default login`.")
BEDROCK = Cloud("Bedrock", "Run `aws sso login` or `aws configure`, or set AWS_PROFILE.")

_GOOGLE_SCOPE = "https://www.googleapis.com/auth/cloud-platform"


def on_vertex(
    model: str, region: str | None, project: str | None, base_url: str | None, silence: float
) -> HostedClaude:
    try:
        import google.auth
        from google.auth.exceptions import GoogleAuthError
    except ImportError:
        raise missing_extra("vertex") from None
    region = _region(region or os.environ.get("CLOUD_ML_REGION"), VERTEX, "eu or europe-west1")
    project = project or os.environ.get("GOOGLE_CLOUD_PROJECT")
    token, credentials = _token("GOOGLE_OAUTH_ACCESS_TOKEN", VERTEX), None
    if not token:
        try:
            credentials, their_project = google.auth.default(scopes=[_GOOGLE_SCOPE])
        except GoogleAuthError:
            raise VERTEX.not_signed_in() from None
        project = project or their_project
    if not project:
        raise ModelError("No Google Cloud project is set.", "Set ORACLE_PROJECT.", remedy="user")
    client = AsyncAnthropicVertex(
        region=region,
        project_id=project,
        access_token=token,
        credentials=credentials,
        **connection(base_url, vertex_address(region), silence),
    )
    client._custom_headers = {}
    return HostedClaude(model, client, token or "", VERTEX, (GoogleAuthError,))


def on_bedrock(
    model: str, region: str | None, base_url: str | None, silence: float
) -> HostedClaude:
    if not find_spec("boto3"):
        raise missing_extra("bedrock")
    from botocore.exceptions import BotoCoreError, ClientError

    region = region or os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION")
    region = _region(region, BEDROCK, "eu-central-1")
    token = _token("AWS_BEARER_TOKEN_BEDROCK", BEDROCK)
    usual = f"https://bedrock-runtime.{region}.amazonaws.com"
    client = AsyncAnthropicBedrock(
        aws_region=region, api_key=token, **connection(base_url, usual, silence)
    )
    client._custom_headers = {}
    secret = token or os.environ.get("AWS_SESSION_TOKEN", "")
    # The SDK raises a bare RuntimeError when it finds no credentials.
    sign_in_failures = (BotoCoreError, ClientError, RuntimeError)
    return HostedClaude(bedrock_id(model, region), client, secret, BEDROCK, sign_in_failures)


def vertex_address(region: str) -> str:
    if region == "global":
        return "https://aiplatform.googleapis.com/v1"
    if region in ("eu", "us"):
        return f"https://aiplatform.{region}.rep.googleapis.com/v1"
    return f"https://{region}-aiplatform.googleapis.com/v1"


def bedrock_id(model: str, region: str) -> str:
    """The `global.` profile may serve a request anywhere, so a European region never gets it."""
    if not model.startswith("claude-"):
        return model
    return f"{'eu' if region.startswith('eu-') else 'global'}.anthropic.{model}"


def _region(region: str | None, cloud: Cloud, example: str) -> str:
    if region and re.fullmatch(r"[a-z][a-z0-9-]*", region.lower()):
        return region.lower()
    problem = f'"{region}" is not a region of' if region else "No region is set for"
    cure = f"Set ORACLE_REGION to one such as {example}."
    raise ModelError(f"{problem} {cloud.name}.", cure, remedy="user")


def _token(variable: str, cloud: Cloud) -> str | None:
    if token := os.environ.get(variable, "").strip():
        http.check_key(token, f"token in {variable}", cloud.sign_in)
    return token or None
