"""Every kind of system, by the name that recipes and checkpoints use."""

from mctit.model import baselines, translation_models

MODEL_CLASSES: dict[str, type[translation_models.TranslationModel]] = {
    "text-only": translation_models.TranslationModel,
    "gated-fusion": baselines.GatedFusion,
    "selective-attn": baselines.SelectiveAttention,
    "doubly-att": baselines.DoublyAttentive,
    "imagination": baselines.Imagination,
    "valhalla": baselines.Valhalla,
    "e2e-tit": baselines.EndToEnd,
    "codebook": translation_models.CodebookModel,
    "unquantised": translation_models.UnquantizedModel,
    "random-codes": translation_models.RandomCodesModel,
}
