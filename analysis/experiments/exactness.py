"""Whether numbers and negations survive translation, on generated lines with random values.

A line passes if its English has exactly its numbers and matches its pattern. These tests need no reference, and share
no code with the constraint checks. A line that fails without any warning is counted separately.
"""

import argparse
import calendar
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import cn2an

import mctit
from analysis.common import save_results

LINES_PER_KIND = 200
NEGATION = r"\b(?:no|not|non|never|cannot|avoid|prohibited|forbidden|un\w+able)\b|n't"
ABSENCE = NEGATION + r"|\bwithout\b|\Bless\b|\bfree\b|\banti|proof\b"
DOSE_UNIT = r"(?:tablet|capsule|pill|piece|slice|grain|sachet|bag|pack|stick|tube)"

PRICES = ["门票{}元", "押金{}元", "违者罚款{}元", "特价每箱{}元", "月租{}元起"]
MEASURES = ["全长{}米", "净重{}克", "可容纳{}人", "占地{}平方米", "海拔{}米"]
DATES = ["{}正式营业", "截止日期:{}", "{}起暂停服务", "建于{}"]
TIMES = ["{}发车", "每天{}开始", "末班车{}"]
REFUSALS = ["不可", "不能", "不宜", "恕不", "暂不", "不支持", "不允许", "切勿", "禁止"]
ACTIONS = ["外带", "刷卡", "干洗", "冷冻", "转让", "找零", "充电", "寄存行李", "空腹服用", "叠加使用"]
# The training templates have these constructions, but not these words.
DEFECTS = ["闪烁", "沉淀", "裂纹", "腥味", "锈迹", "污渍", "抖动", "回声", "服务费", "遥控器", "窗户", "早餐", "浴缸"]
FAILURES = ["结块", "掉漆", "漏电", "反光", "透水", "打结", "融化", "沾油", "变色", "起泡"]
BEHAVIORS = ["倚窗", "滑冰", "喂鸟", "吐痰", "骑车", "涂写", "摘花", "逆行", "下车", "大声说话", "咀嚼", "揉眼睛"]
STEPS = ["付款", "登记", "激活", "审核", "预约", "消毒", "安装", "登录", "授权", "保存"]


class Case(NamedTuple):
    chinese: str
    numbers: list[float]
    pattern: str = ""


def spell_number(number: int) -> str:
    return str(cn2an.an2cn(number))


def generate_number_cases(rng: random.Random) -> Iterator[tuple[str, Case]]:
    """Yield one (kind, case) for each kind of number."""
    amount = rng.randint(11, 999) * rng.choice([1, 1, 10, 100])
    yield "prices in digits", Case(rng.choice(PRICES).format(amount), [amount])
    yield "prices in characters", Case(rng.choice(PRICES).format(spell_number(amount)), [amount])
    yield "measures in characters", Case(rng.choice(MEASURES).format(spell_number(amount)), [amount])

    percent_paid, threshold = 5 * rng.randint(2, 19), 100 * rng.randint(1, 9)
    yield "tens of thousands", Case(rng.choice(PRICES).format(f"{percent_paid}万"), [percent_paid * 10_000])
    rate = cn2an.an2cn(str(percent_paid).rstrip("0"), "direct")
    yield "discounts in characters", Case(f"{rng.choice(['会员', '学生票', '全部商品'])}{rate}折", [100 - percent_paid])
    offer = f"{rng.choice(['', '鞋类', '周年庆', '晚餐'])}满{threshold}减{percent_paid}"
    saving = rf"\b{percent_paid} (?:yuan )?off|(?:minus|save|deduct|subtract|by) {percent_paid}\b"
    yield "offers", Case(offer, [threshold, percent_paid], saving)

    year, month, day = rng.randint(1900, 2030), rng.randint(1, 12), rng.randint(1, 28)
    month_name = calendar.month_abbr[month]
    yield "months", Case(rng.choice(DATES).format(f"{year}年{month}月"), [year], month_name)
    yield "dates in digits", Case(rng.choice(DATES).format(f"{month}月{day}日"), [day], month_name)
    date = f"{cn2an.an2cn(year, 'direct')}年{spell_number(month)}月{spell_number(day)}日"
    yield "dates in characters", Case(rng.choice(DATES).format(date), [year, day], month_name)

    hour, minute = rng.randint(5, 11), 5 * rng.randint(2, 11)
    time = f"{spell_number(hour)}点{spell_number(minute)}分"
    yield "times in characters", Case(rng.choice(TIMES).format(time), [hour, minute])
    period, meridiem = rng.choice([("上午", "a"), ("早上", "a"), ("下午", "p"), ("晚上", "p")])
    yield "times of day", Case(rng.choice(TIMES).format(period + time), [hour, minute], rf"\d ?{meridiem}\.?m")

    phone_number = rng.randint(13 * 10**9, 19 * 10**9)
    yield "phone numbers", Case(f"{rng.choice(['联系电话:', '招租', '订餐请拨'])}{phone_number}", [phone_number])
    degrees = rng.randint(2, 30)
    temperature = rng.choice(["-{}℃冷冻", "最低气温零下{}度", "贮存条件:-{}℃"]).format(degrees)
    yield "below zero", Case(temperature, [degrees], r"-\d|minus|below zero")
    level = rng.randint(2, 4)
    floor = f"{rng.choice(['美食城', '车库', '仓库'])}地下{level}层"
    yield "basements", Case(floor, [level], r"basement|underground|below|\bB\d")
    tenths = rng.randint(1, 5)
    height = f"{rng.choice(['身高', '儿童', ''])}1米{tenths}以下{rng.choice(['免票', '半价', '禁止入内'])}"
    yield "heights", Case(height, [(10 + tenths) / 10], "under|below|less than|up to")


def generate_dose_cases(rng: random.Random) -> Iterator[tuple[str, Case]]:
    """Yield one (kind, case) for each way to state a dose."""
    frequency, dose, unit = rng.randint(2, 4), rng.randint(5, 9), rng.choice("片粒包支")
    start = f"{rng.choice(['', '成人', '用法用量:'])}{rng.choice(['一日', '每日'])}{frequency}次"
    per_day = rf"{frequency} times (?:(?:a|per|every) day|daily)"
    yield "doses", Case(f"{start},每次{dose}{unit}", [frequency, dose], per_day)
    yield "doses without a comma", Case(f"{start}每次{dose}{unit}", [frequency, dose], per_day)
    verb = rng.choice(["每次", "每次服用", "儿童每次"])
    yield "halves", Case(f"{verb}{spell_number(frequency)}{unit}半", [frequency + 0.5], DOSE_UNIT)
    fraction = rng.choice("½¼¾")
    yield "fractions", Case(f"{verb}{frequency}{fraction}{unit}", [frequency], f"{frequency} ?{fraction}")
    marker = rng.choice("①②③❶❷⑴⑵")
    yield "list markers", Case(f"{marker}{dose}分钟后{rng.choice(['关火', '取出', '冲洗'])}", [dose], f"^{marker}")


def generate_negation_cases(rng: random.Random) -> Iterator[tuple[str, Case]]:
    """Yield one (kind, case) for each kind of negation."""
    yield "refusals", Case(rng.choice(["", "本品", "此处"]) + rng.choice(REFUSALS) + rng.choice(ACTIONS), [], NEGATION)
    yield "absences", Case(rng.choice(["", "本品", "全部"]) + "无" + rng.choice(DEFECTS), [], ABSENCE)
    claim = rng.choice(["", "长期使用", "遇水"]) + "不" + rng.choice(FAILURES)
    yield "what a product does not do", Case(claim, [], ABSENCE)
    yield "warnings with 不要", Case(rng.choice(["", "请", "小朋友"]) + "不要" + rng.choice(BEHAVIORS), [], NEGATION)
    yield (
        "status labels",
        Case(rng.choice(["未", "尚未", "您还未"]) + rng.choice(STEPS), [], ABSENCE + r"|\bun(?:paid|\w+ed)"),
    )


def generate_cases(rng: random.Random, count_per_kind: int) -> list[tuple[str, Case]]:
    generators = (generate_number_cases, generate_dose_cases, generate_negation_cases)
    return [item for _ in range(count_per_kind) for generate in generators for item in generate(rng)]


def is_exact(case: Case, english: str) -> bool:
    numbers = [float(number) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", re.sub(r",(?=\d{3})", "", english))]
    return sorted(numbers) == sorted(case.numbers) and bool(re.search(case.pattern, english, re.IGNORECASE))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    translator, cases = mctit.load(), generate_cases(random.Random(0), LINES_PER_KIND)
    pass_rates: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    unmarked_counts: Counter[str] = Counter()
    for (kind, case), line in zip(cases, translator.translate_text(case.chinese for _, case in cases), strict=True):
        for system, english in line.translations.items():
            pass_rates[kind][system] += is_exact(case, english) / LINES_PER_KIND
            unmarked_counts[system] += not is_exact(case, english) and system not in line.warnings
    results = {"lines per kind": LINES_PER_KIND, "share passed": pass_rates, "failed with no warning": unmarked_counts}
    save_results(__file__, results)


if __name__ == "__main__":
    main()
