"""Figure 5 of the Attention tab's selection, as a preview and as a file."""

from typing import Literal

from mctit.errors import MctitError
from mctit.io.plotting import serialize_figure
from mctit.ui import pages
from mctit.ui.rendering import format_error
from mctit.ui.tab import Context
from mctit.ui.views.attention_selection import Selection

type FigureFormat = Literal["pdf", "svg", "png"]

PREVIEW_DPI = 200


class FigureView:
    def __init__(self, context: Context, selection: Selection) -> None:
        self.context, self.selection = context, selection
        state, record, explanation = context.state.attention, selection.source.record, selection.explanation
        self.options = state.figure
        default_true_text, default_reference = ("", "") if record is None else (record.zh or "", record.en)
        self.true_text = default_true_text if state.true_text is None else state.true_text
        self.reference = default_reference if state.reference is None else state.reference
        self.preview_key, self.is_preview_current = context.get_key(
            "figure-preview",
            selection.source.key,
            (explanation.system, explanation.sentence_index, explanation.word_indices, explanation.contrast),
            (explanation.layer, explanation.head, explanation.rank_by),
            (self.true_text, self.reference, self.options),
        )

    def serialize(self, file_format: FigureFormat, dpi: int | None = None) -> bytes:
        """Return the figure as a file. If `dpi` is None, it has print resolution."""
        context, page = self.context, self.context.state.translate.page
        has_photo = self.selection.source.record is None and page.file is not None
        photo = pages.load_page_image(context, page) if has_photo else None
        with context.backend.image_scheduler.run_slice(context.job):
            figure = context.backend.inspector.create_figure(
                self.selection.explanation,
                photo,
                true_text=self.true_text or None,
                reference=self.reference or None,
                column_count=self.options.column_count,
                heat_map=self.options.has_heat_map,
            )
            figure.set_dpi(dpi or figure.dpi)
            return serialize_figure(figure, file_format)

    def render_preview(self) -> str:
        png = error = None
        try:
            png = self.serialize("png", PREVIEW_DPI)
        except MctitError as refusal:
            error = format_error(refusal)
        return self.context.render("attention_preview.html", figure=self, png=png, error=error)
