"""The settings of the training data. docs/recipes.md is their reference."""

from typing import Annotated

import pydantic
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

type Probability = Annotated[float, pydantic.Field(ge=0, le=1)]


class Settings(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True)


class SamplingSettings(Settings):
    """What an epoch holds, and how it is batched. A `_passes` value is the number of passes per epoch."""

    batch_tokens: PositiveInt = 8000  # source and target tokens in one step, padding included
    gradient_accumulation_steps: PositiveInt = 1
    packed: bool = False  # several examples in each row, and one shape for all batches
    workers: NonNegativeInt = 0  # processes that prepare the coming epochs; they do not change the result

    in_domain_passes: NonNegativeFloat = 1.0  # over the text of OCRMT30K
    corpus_passes: dict[str, NonNegativeFloat] = {}  # by file under the data directory
    in_domain_corpora: list[str] | None = None  # if given, the other files of `corpus_passes` get the domain tag
    image_passes: NonNegativeFloat = 0.0
    distilled_passes: NonNegativeFloat = 0.0  # over the monolingual lines, with the teachers' translations
    template_passes: NonNegativeFloat = 0.0
    generated_passes: NonNegativeFloat = 0.0  # over the model-written pairs
    concatenation_ratio: NonNegativeFloat = 0.0  # concatenated pairs of OCRMT30K lines, per line of OCRMT30K
    epoch_fraction: PositiveFloat = 1.0  # scales all passes; a smaller epoch is ready sooner

    ocr_text_probability: Probability = 0.6  # that a line which OCRMT30K's OCR misread is given as it was read
    substitution_probability: Probability = 0.15  # that another line gets one of that OCR's confusions
    insert_delete_probability: Probability = 0.0  # that a line with neither error gains or loses a character
    simulated_image_probability: Probability = 0.0  # that a line with no image gets simulated OCR candidates
    extra_error_probability: Probability = 0.05  # for each further Chinese character of such a line with an error
    image_substitution_probability: Probability = 0.0  # that a line with a real image gets a confusion in its text
    use_ground_truth_source: bool = False  # query the image with the true text, as the paper's stage 3 does

    def is_out_of_domain(self, filename: str) -> bool:
        return self.in_domain_corpora is not None and filename not in self.in_domain_corpora


class ImageSettings(Settings):
    synthetic_count: NonNegativeInt = 0  # signs to render
    photos: str = "ocrmt30k/images"  # under the data directory; used if it exists


class LanguageModelSettings(Settings):
    files: list[str] = []  # their Chinese is counted in addition to OCRMT30K's
    min_count: PositiveInt = 3  # of a bigram or trigram that is kept


class LexiconSettings(Settings):
    dictionaries: dict[str, float] = {}  # weight by parallel file; below 1, a word needs support from another source
    corpora: list[str] = []  # parallel files whose co-occurrences are counted in addition to OCRMT30K's
    generated_weight: NonNegativeFloat = 0.0  # of the model-written pairs as a dictionary; above 0 they are counted too


class PoolSettings(Settings):
    """Lines from which new ones are composed."""

    files: list[str] = []  # with none, the pool is OCRMT30K's train lines
    use_generated: bool = False  # add the model-written lines, to the pool and to the words
    splice_count: NonNegativeInt = 0  # attempts at joining two lines where they share characters
    substitution_count: NonNegativeInt = 0  # attempts at replacing one word of a line
    word_files: list[str] = []  # the replacements; each file is drawn equally often


class MonolingualSettings(Settings):
    clause_files: list[str] = []  # their Chinese is split at punctuation
    pools: list[PoolSettings] = []


class TemplateSettings(Settings):
    sample_count: PositiveInt = 300  # attempts at filling each template
    noun_files: list[str] = []  # parallel files of nouns, for the templates that take any noun
