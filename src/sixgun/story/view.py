"""What a seat is shown of the story, besides its index cards, which are sent apart."""

from sixgun.kernel.model import Model
from sixgun.kernel.views.view import View
from sixgun.story.adventure.progress import AdventureView
from sixgun.story.lore.staging import Question, Spark, Staging
from sixgun.story.state import StoryOptions


class Story(Model):
    """The notes, lines and veils that one seat may read."""

    lines: list[str]
    veils: list[str]
    subjects: list[str] = []
    """The subjects that the lines and veils rule out."""
    unplaced: str | None = None
    """A line or a veil that matches no subject, until somebody says which is nearest."""
    notes: str
    my_notes: str


class StoryView(View):
    """Everything one seat may know. Each game narrows `game`, `options`, `sheets` and `scene`."""

    options: StoryOptions
    playset: str | None = None
    """The name of the table's playset."""
    to_narrate: str | None = None
    """The seat that has yet to say how the last outcome goes."""
    to_speak: list[str] = []
    """The seats whose word a typed table is waiting for, when it is waiting for no move."""
    unread: list[int] = []
    """The numbers of the whispers and private reveals that this seat has yet to read."""
    winding_down: bool = False
    """Whether the session has run to a good length, and this is a good place to stop."""
    story: Story
    staging: Staging
    spark: Spark | None = None
    """This seat's own spark, which nobody else sees until it is shown or kept."""
    adventure: AdventureView | None = None
    """The adventure that the table is running by itself, if it is."""
    cast: list[str] = []
    """The ids of the cards that the open scene names, or that were revealed in it."""
    on_stage: list[str] = []
    """The cast as everybody sees it."""
    setup: list[Question]
    """The questions for making the world, until the second session."""
    plain_through: int = 0
    """The number of the last journal entry whose text is plain, not Markdown."""
