"""The training data of a run: from a stage's settings to its sampler."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from mctit.data.augmentation import OcrNoise
from mctit.data.corpus import Corpus, ParallelExample
from mctit.data.monolingual import compose_monolingual_lines
from mctit.data.sampling import DataSource, Sampler
from mctit.data.templates import sample_template_pairs
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from mctit.model.translation_models import TranslationModel
from mctit.training import distributed
from mctit.training.distillation import pseudo_label_lines
from mctit.training.recipe import Recipe, StageSettings


class RunData:
    """Builds each source on first use. `get_teachers` is called only if a stage needs pseudo-labels."""

    def __init__(
        self,
        recipe: Recipe,
        corpus: Corpus,
        checkpoint: Checkpoint,
        get_teachers: Callable[[], Sequence[TranslationModel]],
    ) -> None:
        self.recipe, self.corpus, self.checkpoint, self.get_teachers = recipe, corpus, checkpoint, get_teachers
        self.get_image_pairs = cache(self._load_image_pairs)

    def create_sampler(self, settings: StageSettings, config: ModelConfig, is_multimodal: bool) -> Sampler:
        corpus = self.corpus
        sources = [
            DataSource(corpus.train, settings.in_domain_passes, concatenation_ratio=settings.concatenation_ratio)
        ]
        for filename, passes in settings.corpus_passes.items():
            sources.append(DataSource(corpus.load_pairs(filename), passes, settings.is_out_of_domain(filename)))
        if settings.generated_passes:
            sources.append(DataSource(corpus.generated, settings.generated_passes))
        if settings.template_passes:
            sources.append(DataSource(self._template_pairs, settings.template_passes))
        if settings.distilled_passes:
            sources.append(DataSource(self._distilled_pairs, settings.distilled_passes))
        if settings.image_passes and is_multimodal:
            sources.append(DataSource(self.get_image_pairs(config), settings.image_passes))
        if not is_multimodal:
            settings = settings.model_copy(update={"simulated_image_probability": 0})
        noise = OcrNoise(corpus.confusions, corpus.inserted_characters, [pair.zh for pair in corpus.train])
        uses_candidates = config.visual_source == "recogniser"
        return Sampler(
            sources, noise, self.checkpoint.tokenizer, settings, config.max_positions, is_multimodal, uses_candidates
        )

    @cached_property
    def _template_pairs(self) -> list[ParallelExample]:
        return sample_template_pairs(self.corpus, self.recipe.templates, self.recipe.seed)

    @cached_property
    def _distilled_pairs(self) -> list[ParallelExample]:
        lines = compose_monolingual_lines(self.corpus, self.recipe.monolingual, self.recipe.seed)
        cache_directory = self.checkpoint.directory / "pseudo-labels"
        return pseudo_label_lines(self.get_teachers(), self.checkpoint.tokenizer, lines, cache_directory)

    def _load_image_pairs(self, config: ModelConfig) -> list[ParallelExample]:
        from mctit.data.image_examples import load_image_examples, select_pairs_to_render  # imports the OCR

        recipe = self.recipe
        pairs = select_pairs_to_render(self.corpus, recipe.stage1, recipe.images.synthetic_count, recipe.seed)
        with distributed.main_process_first():
            return load_image_examples(self.corpus, pairs, recipe.images, config, self.checkpoint, recipe.seed)
