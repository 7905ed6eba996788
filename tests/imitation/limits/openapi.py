"""Validation against Discord's own OpenAPI description."""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, ValidationError, validators


@cache
def load(file):
    return json.loads(Path(file).read_bytes())


def problems(file, method, route, body):
    if validator := _validator(file, method, route):
        for error in validator.iter_errors(body):
            # The message opens with the offending value, which can be very long.
            yield f"OpenAPI, at {error.json_path}: {error.message[-200:]}"


@cache
def _validator(file, method, route):
    operation = load(file)["paths"].get(route, {}).get(method.lower(), {})
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return _Validator(_inlined(file, content["schema"])) if content else None


def _inlined(file, node):
    """The schema without references, which jsonschema would otherwise resolve on every use."""
    if isinstance(node, list):
        return [_inlined(file, item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _component(file, node["$ref"].rpartition("/")[2])
    return {key: _inlined(file, value) for key, value in node.items()}


@cache
def _component(file, name):
    schema = load(file)["components"]["schemas"][name]
    if name == "SnowflakeType":  # Discord takes the integer ids that discord.py sends.
        return schema | {"type": ["string", "integer"]}
    if schema.get("oneOf") and all("const" in branch for branch in schema["oneOf"]):
        return {"enum": [branch["const"] for branch in schema["oneOf"]]}
    return _inlined(file, schema)


def _union(validator, branches, instance, schema):
    """Try only the branches that the value's type selects: faster, and the error is specific."""
    errors = [ValidationError(f"{instance!r} is of no type that is allowed here")]
    for branch in branches:
        if _could_be(instance, branch):
            errors = list(validator.descend(instance, branch))
            if not errors:
                return
    yield from errors


def _could_be(instance, branch):
    if branch.get("type") == "null":
        return instance is None
    kinds = branch.get("properties", {}).get("type", {}).get("enum")
    tagged = kinds and isinstance(instance, dict) and "type" in instance
    return not tagged or instance["type"] in kinds


_Validator = validators.extend(Draft202012Validator, {"oneOf": _union, "anyOf": _union})
