"""Finds the changes between two contracts that would break a client of the older one.

A request may only come to accept more, and a reply may only come to promise more. The one way in
which a reply may loosen is where the older contract said so: new fields, `x-extensible-enum`, and
a union that has a variant for the unknown. A keyword with no rule here may not change at all.
"""

from math import inf

_METHODS = ("get", "post", "put", "patch", "delete")
_PROSE = {"description", "title", "example", "examples", "deprecated"}
_PROSE |= {"if", "else"}  # which only point to an open enum's known values
_LOWER_BOUNDS = ("minimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
_WITH_RULES = {
    *_LOWER_BOUNDS,
    *_UPPER_BOUNDS,
    *("type", "enum", "pattern", "x-extensible-enum", "not", "discriminator"),
    *("properties", "required", "additionalProperties", "items", "contentSchema"),
}


def breaks(old, new):
    """Each as a line that says where and what."""
    return list(dict.fromkeys(_Comparison(old, new).operations()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self._compared = set()

    def operations(self):
        now = _operations(self.new)
        for route, old in _operations(self.old).items():
            if (new := now.get(route)) is None:
                yield f"{route}: the operation is gone"
                continue
            # Generated clients name functions for the id, and modules for the first tag.
            if (old["operationId"], old["tags"][0]) != (new["operationId"], new["tags"][0]):
                yield f"{route}: its operationId or tag changed"
            yield from self.security(route, old["security"] or [{}], new["security"] or [{}])
            yield from self.parameters(route, old["parameters"], new["parameters"])
            yield from self.body(route, old.get("requestBody", {}), new.get("requestBody", {}))
            yield from self.responses(route, old["responses"], new["responses"])

    def security(self, route, old, new):
        for way in old:
            if way not in new:
                yield f"{route}: it no longer takes {', '.join(way) or 'a caller with no token'}"
            for name in way:
                before, after = (d["components"]["securitySchemes"] for d in (self.old, self.new))
                if _bare(before[name]) != _bare(after.get(name, {})):
                    yield f"{name}: the security scheme changed"

    def parameters(self, route, old, new):
        for name in old.keys() - new.keys():
            yield f"{route}: the {name} is gone"
        for name, parameter in new.items():
            if parameter.get("required") and not old.get(name, {}).get("required"):
                yield f"{route}: the {name} is now required"
            if old.get(name, {}).get("allowEmptyValue") and not parameter.get("allowEmptyValue"):
                yield f"{route}: the {name} can no longer be empty"
            if name in old:
                schemas = old[name]["schema"], parameter["schema"]
                yield from self.schema(f"{route}, {name}", *schemas, sent=True)

    def body(self, route, old, new):
        if new.get("required") and not old.get("required"):
            yield f"{route}: a body is now required"
        if not self.has_only_grown(old, new):
            yield from self.content(f"{route}, body", old, new, sent=True)

    def has_only_grown(self, old, new):
        """An empty body that gains optional fields needs a name of its own. `{}` still fits it."""
        before, after = (
            body.get("content", {}).get("application/json", {}).get("schema") for body in (old, new)
        )
        if before != {"$ref": "#/components/schemas/EmptyRequest"} or not after:
            return False
        grown, names = _resolve(self.new, after), self.new["components"]["schemas"]
        return "EmptyRequest" in names and grown.get("type") == "object" and "required" not in grown

    def responses(self, route, old, new):
        # Any request may meet a new error, but a new kind of success would not be understood.
        for status in sorted(old.keys() ^ new.keys()):
            # Only a client that sends If-None-Match can get a 304.
            if status < "400" and not (status == "304" and status in new):
                yield f"{route}: the {status} is {'gone' if status in old else 'new'}"
        for status in sorted(old.keys() & new.keys()):
            where = f"{route}, {status}"
            before, after = _resolve(self.old, old[status]), _resolve(self.new, new[status])
            yield from self.content(where, before, after, sent=False)
            yield from self.headers(where, before.get("headers", {}), after.get("headers", {}))

    def headers(self, where, old, new):
        for name in old:
            before, after = _resolve(self.old, old[name]), _resolve(self.new, new.get(name, {}))
            if not after or (before.get("required") and not after.get("required")):
                yield f"{where}: the header {name} is no longer promised"
            else:
                yield from self.schema(name, before["schema"], after["schema"], sent=False)

    def content(self, where, old, new, sent):
        for media_type, before in old.get("content", {}).items():
            if after := new.get("content", {}).get(media_type):
                yield from self.schema(where, before["schema"], after["schema"], sent)
            else:
                yield f"{where}: {media_type} is gone"

    def schema(self, where, old, new, sent):
        """`sent` is true of what a client sends, and false of what it gets."""
        before, after = _variants(old), _variants(new)
        if "$ref" in old and before.keys() == after.keys():
            where = _name(old)
            if (where, sent) not in self._compared:
                self._compared.add((where, sent))
                old, new = _resolve(self.old, old), _resolve(self.new, new)
                yield from self.schema(where, old, new, sent)
        elif any("$ref" in each or "oneOf" in each or "anyOf" in each for each in (old, new)):
            yield from self.union(where, before, after, sent)
            yield from _tags(where, old.get("discriminator"), new.get("discriminator"))
        else:
            yield from _values(where, old, new, sent)
            yield from self.members(where, old, new, sent)

    def union(self, where, old, new, sent):
        # Even a reply can't lose or rename a variant: generated code imports it by name.
        for name, variant in old.items():
            if name in new:
                yield from self.schema(where, variant, new[name], sent)
            elif sent or name != "null":
                yield f"{where}: it is no longer {name}"
        if not sent and not any(name.startswith("Unknown") for name in old):
            yield from (f"{where}: it may now be {name}" for name in new if name not in old)

    def members(self, where, old, new, sent):
        before, after = old.get("properties", {}), new.get("properties", {})
        for name, schema in before.items():
            if name in after:
                yield from self.schema(f"{where}.{name}", schema, after[name], sent)
            else:
                yield f"{where}.{name}: the field is gone"
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(now - was if sent else (was - now) & after.keys()):
            yield f"{where}.{name}: the field is now {'required' if sent else 'optional'}"
        for keyword in ("items", "additionalProperties", "contentSchema"):
            inner = old.get(keyword, True), new.get(keyword, True)
            if all(isinstance(each, dict) for each in inner):
                yield from self.schema(f"{where}[]", *inner, sent)
            elif inner[0] != inner[1] and inner[1 if sent else 0] is not True:
                yield f"{where}: `{keyword}` changed"


def _values(where, old, new, sent):
    """Whatever the sender's side allows, the receiver's must."""
    sender, receiver = (old, new) if sent else (new, old)
    kept = {
        "type": "type" not in receiver or _types(sender) <= _types(receiver),
        "enum": "enum" not in receiver or set(sender.get("enum", [...])) <= set(receiver["enum"]),
        "pattern": receiver.get("pattern") in (None, sender.get("pattern")),
        "x-extensible-enum": set(old.get("x-extensible-enum", ()))
        <= set(new.get("x-extensible-enum", ())),
        **{bound: sender.get(bound, -inf) >= receiver.get(bound, -inf) for bound in _LOWER_BOUNDS},
        **{bound: sender.get(bound, inf) <= receiver.get(bound, inf) for bound in _UPPER_BOUNDS},
    }
    for keyword in sorted((old.keys() | new.keys()) - _WITH_RULES - _PROSE):
        kept[keyword] = old.get(keyword) == new.get(keyword)
    for keyword in (keyword for keyword, fine in kept.items() if not fine):
        yield f"{where}: `{keyword}` went from {old.get(keyword)} to {new.get(keyword)}"


def _tags(where, old, new):
    if old and not (
        new
        and old["propertyName"] == new["propertyName"]
        and old["mapping"].items() <= new["mapping"].items()
    ):
        yield f"{where}: the discriminator changed"


def _operations(document):
    """By route, each with all of its parameters by place and name."""
    found = {}
    for path, item in document["paths"].items():
        for method in (method for method in _METHODS if method in item):
            listed = [*item.get("parameters", ()), *item[method].get("parameters", ())]
            resolved = (_resolve(document, parameter) for parameter in listed)
            parameters = {f"{each['in']} parameter {each['name']}": each for each in resolved}
            found[f"{method.upper()} {path}"] = {**item[method], "parameters": parameters}
    return found


def _variants(schema):
    """What a value may be, by name or else by type."""
    listed = schema.get("oneOf") or schema.get("anyOf") or [schema]
    return {_name(each) if "$ref" in each else str(each.get("type")): each for each in listed}


def _types(schema):
    listed = schema.get("type", "anything")
    types = {listed} if isinstance(listed, str) else set(listed)
    return types | {"integer"} if "number" in types else types


def _name(reference):
    return reference["$ref"].rpartition("/")[2]


def _resolve(document, node):
    if "$ref" not in node:
        return node
    section, name = node["$ref"].split("/")[2:]
    return document["components"][section][name]


def _bare(node):
    return {key: value for key, value in node.items() if key not in _PROSE}
