"""Object labels as context: the objects detected in a clip, appended to the source sentence."""

DEFAULT_DETECTOR = "facebook/detr-resnet-50"
DEFAULT_MIN_SCORE = 0.8
DEFAULT_WHISPER = "openai/whisper-small"
# Chosen because the shipped model's wording changes with each rule's threshold. That of most sentences does not.
EXAMPLE_SENTENCE = "a child crossing the street"
EXAMPLE_LABELS = ("person", "car", "traffic light")
