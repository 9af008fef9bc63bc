"""Checks request bodies against Discord's own OpenAPI description, where a copy lies beside the checkout."""

import json
from functools import cache, lru_cache
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

from support.standin.errors import RuleBroken

SPECIFICATION = Path(__file__).resolve().parents[3] / "shared" / "discord-openapi.json"
UNCHECKED = (
    f"Requests were not checked against Discord's OpenAPI description, which is not at {SPECIFICATION}"
)


def check_body(method, template, body):
    if fault := _fault(method.lower(), template, json.dumps(body)):
        raise RuleBroken(50035, fault)


@lru_cache(maxsize=256)  # Every start registers the same commands, which are slow to check.
def _fault(method, template, text):
    validator = _validator(method, template)
    error = validator and best_match(validator.iter_errors(json.loads(text)))
    return error and f"{error.json_path}: {error.message[-200:]}"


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
    unions = {keyword: _narrowed(keyword) for keyword in ("oneOf", "anyOf")}
    return validators.extend(Draft202012Validator, unions)(
        schema | {"components": specification["components"]}
    )


def _narrowed(keyword):
    """Go straight to the branch that a body's `type` names: it is quicker, and the error names the field."""
    check_every_branch = Draft202012Validator.VALIDATORS[keyword]

    def check(validator, branches, instance, schema):
        kind = instance.get("type") if isinstance(instance, dict) else None
        named = [branch for branch in branches if kind in _types_of(branch)]
        if len(named) == 1:
            return validator.descend(instance, named[0])
        return check_every_branch(validator, branches, instance, schema)

    return check


def _types_of(branch):
    target = _specification()["components"]["schemas"].get(branch.get("$ref", "").rpartition("/")[2], {})
    return target.get("properties", {}).get("type", {}).get("enum", ())
