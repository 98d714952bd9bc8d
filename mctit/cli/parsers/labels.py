"""The arguments of `mctit labels`."""

import argparse
from pathlib import Path

from mctit.cli.parsers.common import Commands, create_encoding_options
from mctit.labels import DEFAULT_DETECTOR, DEFAULT_MIN_SCORE, DEFAULT_WHISPER

RULE_SYNTAX = "drop:N, idf:T or tfidf:T"


def add_parser(parent: Commands) -> None:
    parser = parent.add_parser("labels", help="append the objects detected in a clip to its sentences")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    encoding_options = create_encoding_options()
    row_options = argparse.ArgumentParser(add_help=False, parents=[encoding_options])
    row_options.add_argument("file", metavar="FILE", help='JSON lines with "source" and "labels"; - is standard input')
    device_options = argparse.ArgumentParser(add_help=False)
    device_options.add_argument("--device", default="auto", help="cpu, cuda or cuda:N (default: cuda if it is usable)")
    pruning_options = argparse.ArgumentParser(add_help=False, parents=[row_options])
    pruning_options.add_argument(
        "--prune", metavar="RULE", default="drop:0", help=f"{RULE_SYNTAX} (default: keep every label)"
    )

    detect = commands.add_parser(
        "detect",
        parents=[encoding_options, device_options],
        help="find the objects in images, or in each segment of a video",
    )
    detect.add_argument("paths", metavar="PATH", nargs="+", help="images and directories, or one video")
    detect.add_argument("--sentence", default="", help="the source text for the images")
    detect.add_argument("--subtitles", metavar="FILE", type=Path, help="SRT or VTT (default: transcribe the video)")
    detect.add_argument("--slice", metavar="SECONDS", type=float, default=1.0, help="one frame each (default: 1)")
    detect.add_argument("--detector", metavar="NAME", default=DEFAULT_DETECTOR, help="(default: %(default)s)")
    detect.add_argument(
        "--least-score",
        dest="min_score",
        metavar="P",
        type=float,
        default=DEFAULT_MIN_SCORE,
        help="(default: %(default)s)",
    )
    detect.add_argument("--whisper", metavar="NAME", default=DEFAULT_WHISPER, help="(default: %(default)s)")
    detect.add_argument("--snr", metavar="DB", type=float, help="mix in noise at this ratio before transcribing")
    detect.add_argument("--noise", metavar="FILE", type=Path, help="a recording to mix in (default: white noise)")
    detect.set_defaults(run="labels_detect:detect_objects")

    augment = commands.add_parser(
        "augment", parents=[pruning_options], help="write each source with its labels appended"
    )
    augment.add_argument("--statistics", metavar="FILE", type=Path, help="from `stats --save` (default: count FILE)")
    augment.set_defaults(run="labels:augment_rows")

    stats = commands.add_parser(
        "stats", parents=[row_options], help="count the labels, and what each rule would remove"
    )
    stats.add_argument(
        "--prune", metavar="RULE", action="append", help=f"{RULE_SYNTAX}; repeatable (default: the paper's)"
    )
    stats.add_argument("--format", choices=["table", "json"], default="table")
    stats.add_argument("--figure", metavar="FILE", type=Path, help="also draw a figure: .png, .svg or .pdf")
    stats.add_argument("--save", metavar="FILE", type=Path, help="keep the statistics, for `augment --statistics`")
    stats.set_defaults(run="labels:report_statistics")

    translate = commands.add_parser(
        "translate", parents=[pruning_options, device_options], help="into Hindi, with the labels and without"
    )
    translate.add_argument(
        "--checkpoint", metavar="DIR_OR_REPO", help="the study's output (default: the shipped models)"
    )
    translate.set_defaults(run="labels:translate_rows")
