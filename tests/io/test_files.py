"""Text decoding and atomic writes."""

import errno
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit import MctitError
from mctit.io.files import (
    EncodingError,
    check_output_path,
    get_display_name,
    open_text,
    read_text,
    write_atomically,
    write_new_directory,
    write_new_file,
)


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\r\n")), max_size=4),
    st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_byte_order_mark_overrides_the_encoding_parameter(tmp_path_factory, lines, codec, newline):
    path = tmp_path_factory.getbasetemp() / "marked.txt"
    path.write_bytes(("\ufeff" + newline.join(lines)).encode(codec))
    assert read_text(path, "gb18030") == "\n".join(lines)


def test_gb18030_is_refused_until_it_is_named(tmp_path):
    path = tmp_path / "upload"
    path.write_bytes("禁止吸烟\r\n".encode("gb18030"))
    with pytest.raises(EncodingError, match=r"^menu\.csv: the file is not UTF-8 text.*--encoding gb18030"):
        read_text(path, name="menu.csv")
    assert read_text(path, "gb18030") == "禁止吸烟\n"
    with pytest.raises(MctitError, match="klingon: unknown encoding"):
        read_text(path, "klingon")
    with pytest.raises(MctitError, match="missing: No such file"):
        read_text(tmp_path / "missing")


def test_standard_input_yields_a_line_before_the_pipe_closes(monkeypatch):
    read_descriptor, write_descriptor = os.pipe()
    with open(read_descriptor) as reader, open(write_descriptor, "wb", buffering=0) as writer:
        monkeypatch.setattr("sys.stdin", reader)
        writer.write("出口\r\n入".encode("utf-16"))
        with open_text("-") as file:
            assert next(file) == "出口\n"
        assert not reader.closed


def test_display_name_of_a_gbk_file_name_is_valid_unicode():
    assert get_display_name(os.fsdecode("表.tsv".encode("gbk"))) == r"\xb1\xed.tsv"


def test_concurrent_atomic_writes_do_not_mix(tmp_path):
    path = tmp_path / "result.txt"
    with write_atomically(path) as first_path:
        first_path.write_text("first")
        with write_atomically(path) as second_path:
            second_path.write_text("second")
        assert path.read_text() == "second"
    assert path.read_text() == "first"
    assert list(tmp_path.iterdir()) == [path]


def test_full_disk_keeps_the_previous_file_and_names_it(tmp_path):
    path = tmp_path / "result.txt"
    path.write_text("previous")
    with pytest.raises(OSError) as raised, write_atomically(path) as temporary_path:
        temporary_path.write_text("partial")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert raised.value.filename == str(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("previous", [path])


def test_concurrent_new_files_get_distinct_names(tmp_path):
    paths = [tmp_path / "a.txt", tmp_path / "b.txt"]
    with pytest.raises(KeyboardInterrupt), write_new_file(paths):
        raise KeyboardInterrupt
    with write_new_file(paths) as first_path, write_new_file(paths) as second_path:
        first_path.write_text("first")
        second_path.write_text("second")
    assert [path.read_text() for path in paths] == ["first", "second"]
    with pytest.raises(MctitError, match="exists"), write_new_file(paths):
        pass


def test_new_directory_refuses_a_second_writer_and_existing_files(tmp_path):
    directory = tmp_path / "out"
    with write_new_directory(directory) as staging_directory:
        (staging_directory / "a.txt").write_text("first")
        with pytest.raises(MctitError, match="another process"), write_new_directory(directory):
            pass
    with pytest.raises(MctitError, match="not empty"), write_new_directory(directory):
        pass
    assert {path.name: path.read_text() for path in directory.iterdir()} == {"a.txt": "first"}


def test_failed_or_killed_run_does_not_block_the_retry(tmp_path):
    directory = tmp_path / "out"
    with pytest.raises(OSError, match="out"), write_new_directory(directory) as staging_directory:
        (staging_directory / "a.txt").write_text("partial")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert not directory.exists()
    staging_directory.mkdir(parents=True)  # the state that SIGKILL leaves
    (staging_directory / "stale.txt").touch()
    (directory / ".partial.lock").touch()
    with write_new_directory(directory) as staging_directory:
        (staging_directory / "a.txt").touch()
    assert list(directory.iterdir()) == [directory / "a.txt"]


def test_output_path_is_checked_without_side_effects(tmp_path):
    check_output_path(tmp_path / "new/result.txt")
    assert not any(tmp_path.iterdir())
    with pytest.raises(MctitError, match="found a directory"):
        check_output_path(tmp_path)
    with pytest.raises(MctitError, match="found a file"):
        check_output_path(Path(__file__) / "result.txt")
