"""Checks request bodies against Discord's own OpenAPI description, where a copy lies beside the checkout."""

import json
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

from support.standin.errors import RuleBroken

SPECIFICATION = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi.json"
UNCHECKED = (
    f"Requests were not checked against Discord's OpenAPI description, which is not at {SPECIFICATION}"
)


def check_body(method, template, body):
    validator = _validator(method.lower(), template)
    if validator and not validator.is_valid(body):
        error = _deepest(validator.iter_errors(body))
        raise RuleBroken(50035, f"{'.'.join(map(str, ['$', *error.instance_path]))}: {error.message[-200:]}")


@cache
def _specification():
    specification = json.loads(SPECIFICATION.read_bytes())
    # Discord also takes ids as numbers, which is how discord.py sends them.
    specification["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return specification


@cache
def _validator(method, template):
    specification = _specification()
    request = specification["paths"].get(template, {}).get(method, {}).get("requestBody")
    if request is None:
        return None
    schema = request["content"]["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": specification["components"]}, offline=True)


def _deepest(errors):
    return max(map(_cause, errors), key=lambda error: len(error.instance_path))


def _cause(error):
    """For a union, the error in the branch that the body's `type` names, since that one names the field."""
    type_path = [*error.instance_path, "type"]
    branches = getattr(error.kind, "context", ())
    named = [errors for errors in branches if all(each.instance_path != type_path for each in errors)]
    causes = [each for errors in named for each in errors]
    return _deepest(causes) if causes else error
