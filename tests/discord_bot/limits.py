"""What Discord's documentation lets a bot send. Anything else fails to validate."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, model_validator


def text(longest, shortest=1):
    def fits(words):
        assert shortest <= len(words.encode("utf-16-le")) // 2 <= longest
        assert words.strip() or not shortest
        return words

    return Annotated[str, AfterValidator(fits)]


def some(kind, most, least=1):
    return Annotated[list[kind], Field(min_length=least, max_length=most)]


def are_distinct(items):
    return len({*items}) == len(items)


class Button(BaseModel):
    type: Literal[2]
    style: Literal[1, 2, 3, 4]
    label: text(80)
    custom_id: text(100)


class Option(BaseModel):
    label: text(100)
    value: text(100)
    description: text(100) | None = None
    default: bool = False


class People(BaseModel):
    type: Literal[5]
    custom_id: text(100)
    placeholder: text(150)
    min_values: Annotated[int, Field(ge=0, le=25)]
    max_values: Annotated[int, Field(ge=1, le=25)]
    required: bool = True

    @model_validator(mode="after")
    def may_be_empty_only_if_optional(self):
        assert self.min_values or not self.required
        return self


class Select(People):
    type: Literal[3]
    options: some(Option, 25)

    @model_validator(mode="after")
    def can_be_answered(self):
        assert are_distinct([it.value for it in self.options])
        assert sum(it.default for it in self.options) <= self.max_values <= len(self.options)
        return self


class Row(BaseModel):
    type: Literal[1]
    components: some(Button, 5) | some(Select | People, 1)


class Attachment(BaseModel):
    description: text(1024) | None = None


class Mentions(BaseModel):
    """Without it, Discord pings whoever the text names, on an edit too."""

    parse: list[Literal["users", "roles", "everyone"]]
    users: list[int] = []


class Message(BaseModel):
    content: text(2000)
    components: some(Row, 5, 0) = []
    attachments: some(Attachment, 10, 0) = []
    allowed_mentions: Mentions
    nonce: text(25) | None = None

    @model_validator(mode="after")
    def has_distinct_controls(self):
        assert are_distinct([it.custom_id for row in self.components for it in row.components])
        return self


class Box(BaseModel):
    type: Literal[4]
    custom_id: text(100)
    style: Literal[1, 2]
    value: text(4000) | None = None
    placeholder: text(100) | None = None
    max_length: Annotated[int, Field(ge=1, le=4000)] = 4000

    @model_validator(mode="after")
    def holds_its_value(self):
        assert len(self.value or "") <= self.max_length
        return self


class Upload(BaseModel):
    type: Literal[19]
    custom_id: text(100)


class Label(BaseModel):
    type: Literal[18]
    label: text(45)
    description: text(100) | None = None
    component: Box | Upload


class Modal(BaseModel):
    custom_id: text(100)
    title: text(45)
    components: some(Label, 5)

    @model_validator(mode="after")
    def has_distinct_boxes(self):
        assert are_distinct([it.component.custom_id for it in self.components])
        return self


Name = Annotated[str, Field(pattern=r"^[-_a-z0-9]{1,32}$")]


class CommandOption(BaseModel):
    name: Name
    description: text(100)
    type: Literal[3, 4]
    required: bool = False
    autocomplete: bool = False


class Command(BaseModel):
    name: Name
    description: text(100)
    options: some(CommandOption, 25, 0) = []

    @model_validator(mode="after")
    def asks_first_for_what_it_needs(self):
        assert self.options == sorted(self.options, key=lambda it: not it.required)
        assert are_distinct([it.name for it in self.options])
        return self


class Suggestion(BaseModel):
    name: text(100)
    value: text(100)


class Suggestions(BaseModel):
    choices: some(Suggestion, 25, 0)
