"""Text that must stay text, and a scripted model that answers any task with it."""

import random

from tests.loopback.adviser import Adviser

TEXTS = [
    "[/]",
    "[bold",
    "[@click=app.quit]press[/]",
    "\x1b[2J\x1b]0;title\x07red",
    "שלום \u202eעולם مرحبا",
    "寿司屋を開く 👩‍🍳 e\u0301",
    "<script>alert(1)</script> =1+1 #let x = 1",
    "one\ntwo\r\nthree\tfour",
]


class Troll(Adviser):
    """Draws a usable map. Any other task gets a reply that merely fits its schema."""

    def __init__(self, seed):
        super().__init__()
        self._chance = random.Random(seed)

    def __call__(self, request):
        if not request.schema:
            return " ".join(TEXTS)
        if hasattr(self, request.schema_title):
            return self._spoiled(super().__call__(request))
        return self._fitting(request.schema, request.schema.get("$defs", {}))

    def _spoiled(self, reply):
        if isinstance(reply, list):
            return [self._spoiled(each) for each in reply]
        if not isinstance(reply, dict):
            return reply
        spoil = ("label", "summary", "title")
        return {
            key: f"{value} {self._chance.choice(TEXTS)}" if key in spoil else self._spoiled(value)
            for key, value in reply.items()
        }

    def _fitting(self, schema, named):
        chance = self._chance
        if "$ref" in schema:
            return self._fitting(named[schema["$ref"].rpartition("/")[2]], named)
        if "anyOf" in schema:
            return self._fitting(chance.choice(schema["anyOf"]), named)
        if "enum" in schema:
            return chance.choice(schema["enum"])
        match schema.get("type"):
            case "object":
                return {key: self._fitting(s, named) for key, s in schema["properties"].items()}
            case "array":
                return [self._fitting(schema["items"], named) for _ in range(chance.randint(0, 3))]
            case "integer" | "number":
                return chance.randint(1, 5)
            case "boolean":
                return chance.random() < 0.5
            case "string":
                return chance.choice(TEXTS)
        return None
