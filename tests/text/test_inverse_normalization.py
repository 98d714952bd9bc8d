"""Numbers in characters, and those that need arithmetic."""

from decimal import Decimal

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.text.numerals import parse_numeral
from mctit.text.segmentation import Segment

CONVERTED = """
1.5万元 15,000元 | 200万 2 million | 30亿 3 billion | 2万5 25,000 | 1万2千元 12,000元 | 1,000万 10 million
3-5万 30,000-50,000 | 8000-1万 8000-10,000 | 35万至50万 350,000-500,000 | 100万一套 1 million一套
8.5折 15% off | 85折 15% off | 八五折 15% off | 七点五折 25% off | 4-5折 50-60% off | 百分之零点五 0.5%
全场4折起 全场up to 60% off | 低至三折 up to 70% off | 5折封顶 at least 50% off | 20m9.5折 20m 5% off | 打3折 打70% off
2AM9.5折 2AM 5% off | 30多万个 300,000多个
一百二 120 | 壹佰贰拾元整 120元整 | 三十八元一位 38元一位 | 一百二十千克 120千克 | 二万三千米 23,000米 | 三点五米 3.5米
十九块九 19.9元 | 三块五一斤 3.5元一斤 | 负二层 B2层 | 幺三八零零 13800 | 全场对折 全场50% off
8毛 0.8元 | 每张5角 每张0.5元 | 三元五角 3.5元 | 3元5角8分 3.58元 | 八毛五 0.85元 | 五毛钱 0.5元
一片半 1.5片 | 两个半小时 2.5小时 | 一年半 1.5年 | 三岁半以下 3.5岁以下 | 1吨半 1.5吨 | 三分之一袋 1/3袋
1米2以下 1.2米以下 | 两米五 2.5米 | 一米七五 1.75米 | 1米05 1.05米 | 零下十八度 -18度 | 零下5至10度 -5 to -10度
二〇二六年十月一日 2026年10月1日 | 十一点半 11:30 | 20点5分 20:05 | 晚上九点 9:00 p.m. | 上午九点 9:00 a.m.
下午3点半 3:30 p.m. | 中午11点 11:00 a.m. | 中午1点 1:00 p.m. | 晚上12点 12:00 a.m. | 今晚8点 今晚8:00 p.m.
下午2:00-5:30 2:00-5:30 p.m. | 上午9:00-17:00 9:00 a.m. - 17:00 | 下午14点 下午14:00 | 晚8点半价 8:00 p.m.半价
99⁹⁰元 99.90元 | 乘坐②号线 乘坐2号线
"""
UNCHANGED = """十三陵 十万火急 第十二届 第一百货 十三五 一波三折 三折伞 三折钱包 3折屏手机 3千层饼 两块五花肉 早一点
2016十一大促 五六百元 十五六岁 几十万元 5万8万 总价80万3室 10折 2.4千克 三十点半 将纸对折 八角 三角形 三毛 3毛巾 五角星
一天半片 第二件半价 两杯半糖 1片半小时后 1米2元 最晚8点 A3折页"""


def normalize(text):
    return Segment.from_text(text).text


@pytest.mark.parametrize("pair", CONVERTED.strip().replace("\n", " | ").split(" | "))
def test_an_amount_is_converted_to_digits(pair):
    chinese, expected = pair.split(" ", 1)
    assert normalize(chinese) == expected


@pytest.mark.parametrize("text", UNCHANGED.split())
def test_names_idioms_and_vague_numbers_are_unchanged(text):
    assert normalize(text) == text


@given(st.integers(11, 999_999), st.sampled_from([1, 100, 10**4]), st.sampled_from(["low", "up"]))
def test_numerals_agree_with_cn2an(number, scale, style):
    assert parse_numeral(cn2an.an2cn(number * scale, style)) == number * scale
    assert normalize(f"共{cn2an.an2cn(number, style)}元").replace(",", "") == f"共{number}元"


@given(st.integers(0, 999), st.integers(1, 99))
def test_decimals_agree_with_cn2an(whole, hundredths):
    number = (whole + Decimal(hundredths) / 100).normalize()
    assert normalize(f"长{cn2an.an2cn(str(number))}米") == f"长{number}米"


def test_a_line_that_is_only_an_amount_needs_no_model(tiny_translator):
    lines = tiny_translator.translate_text(["八萬", "七五折。", "下午三点"])
    assert [set(line.translations.values()) for line in lines] == [{"80,000"}, {"25% off."}, {"3:00 p.m."}]
    assert not any(line.translation_confidence for line in lines)
