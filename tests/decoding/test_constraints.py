"""The constraint checks, on pairs of a source and a hypothesis."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.decoding.constraints import Constraints, find_missing_spans, find_violations
from mctit.text.glossary import Glossary
from mctit.text.segmentation import split_segments

VIOLATIONS = {
    "missing_negation": """
        严禁攀爬|Climbing ¦ 禁止停车|Parking only ¦ 严禁携带易燃品|Carry inflammable goods ¦ 本品不可重复使用|Reusable
        不含花生,全场8折|Contains peanuts, 20% off ¦ 不支持无线充电|Wireless charging
        不可用于不锈钢|For stainless steel
        不提供免费停车|Offers free parking ¦ 禁止入内|Stay inside ¦ 未连接|Connected ¦ 非饮用水|Drinking water
        忌辛辣|Spicy food ¦ 无担保|Secured ¦ 禁止吸烟,禁止饮食|No smoking, eat here ¦ 今日停运|Running today
        含乳制品,不含坚果|Contains no dairy, contains nuts ¦ 严禁吸烟、饮酒|Smoking is prohibited, drink alcohol
        严禁外来车辆停车|Parking for outside vehicles ¦ 久用不变色|Changes color with use
        切勿攀爬、翻越|No climbing, cross over""",
    "added_negation": """
        可以饮用|Do not drink ¦ 请勿靠近|Please do not keep away ¦ 不含酒精|Not alcohol-free
        避免日晒|Do not avoid the sun
        不含小麦,含大豆|No wheat, no soy ¦ 不含芝麻,含鸡蛋|Does not contain sesame, including eggs
        无麸质,可能含有坚果|No gluten and nuts
        起火时,请勿乘电梯,应走楼梯|In a fire, do not take the elevator by the stairs""",
    "missing_number": """
        电话021-6688|Telephone ¦ 每次两片|Take tablets ¦ 每次半片|One tablet each time ¦ 活菌10⁸个|108 bacteria
        每次1½片|11 tablets ¦ 一斤二两|2 liang ¦ 三楼|Second floor ¦ 每次1片|Tablets for a child""",
    "added_number": """
        小车50元|Car 50 yuan 5000 ¦ 茶9元|9 yuan tea 9 yuan ¦ 押金1280元|1280,00 yuan ¦ 每次一片|Two tablets""",
    "wrong_unit": """
        每日3次每次2片|2 times a day, 3 tablets each time ¦ 每次5毫克|5 g each time ¦ 12个月400元|400 yuan for 12 yuan
        成人80元,儿童40元|Adults 40 yuan, children 80 yuan ¦ 每斤18元|18 yuan per kg ¦ -18°C保存|Keep at 18 °C
        五折伞|5% off umbrella ¦ 含400μg|Contains 400μg yuan ¦ 9栋25号|No. 9, Building 25""",
    "wrong_limit": "3岁以下禁用|Not for children over 3 ¦ 未满18岁|Not 18 or over 18 ¦ 每日最多4片|4 tablets a day",
    "wrong_time": """
        上午九点|9:00 p.m. ¦ 下午3点|3:00 ¦ 周一至周三|Monday to Monday ¦ 饭前服用|Take after meals
        每日4次每次5粒|5 capsules every 4 times""",
    "missing_text": """
        型号XJ|Model ¦ 儿童慎用|For children ¦ 密码:aB3;k9|Password: ab3;k9 ¦ 超市在地下2层|2nd floor
        成人每日2次|2 times a day ¦ 儿童:一次1片|1 tablet at a time""",
    "repetition": "咖啡豆|Coffee Coffee Coffee beans ¦ 到平台|Fly to the platform to the platform ¦ 打8折|20% off off",
}
CORRECT = """
    12月1日|December 1 ¦ 2楼|Second floor ¦ 3F女装|3rd floor women's wear ¦ 十万元|100,000 yuan ¦ 李丽|Li Li
    加油加油|Come on! Come on! ¦ 请勿喧哗|Please be quiet ¦ 不可移动文物|Immovable relics
    能不能快点|Could it be faster ¦ 地下二层|B2 ¦ 地下2楼|2nd floor underground
    成人每日2次|Adults: 2 times a day ¦ 小儿一次1片|Children take 1 tablet at a time
    2°C-8°C冷藏|Keep at 2 °C to 8 °C ¦ 无糖|Sugar free ¦ 无毒|Nontoxic ¦ 无锡|Wuxi ¦ 不同口味|Various flavors
    请勿堵塞通道|Keep the passage clear ¦ 请勿将头手伸出窗外|Keep Head and Hands Inside
    暂不对游客开放|Closed to visitors
    请勿理会陌生来电|Please ignore calls from strangers ¦ 猪肉、猪肝|With pork, pork liver ¦ 周六休息|Closed on Sat.
    每周三次|3 times a week ¦ 全天营业|Open 24 hours ¦ 下午3点|15:00 ¦ 不可回收物|Other waste ¦ 半小时|30 minutes
    非工作人员禁止入内|Staff only ¦ 不含大豆,不含小麦|Contains no soy or wheat ¦ 严禁烟火|No smoking, no fire
    每次2片每日3次|3 times a day, 2 tablets each time ¦ 2018年10月1日|October 1, 2018 ¦ 不超过5吨|Up to 5 tons
    龙茗路58弄9号102室|Room 102, No. 9, Lane 58, Longming Road ¦ 九天湖|Jiutian Lake ¦ 编号:15|No.: 15
    12岁以下禁用|No use under 12 ¦ 面积120平方米|120 square meters ¦ 零下5度|Minus 5 degrees"""


def parse_pairs(text):
    return [pair.strip().split("|") for pair in text.strip().replace("\n", "¦").split("¦")]


@pytest.mark.parametrize(
    ("kind", "chinese", "english"), [(kind, *pair) for kind, text in VIOLATIONS.items() for pair in parse_pairs(text)]
)
def test_a_violation_is_reported_by_its_kind(kind, chinese, english):
    assert kind in find_violations(chinese, english)


@pytest.mark.parametrize(("chinese", "english"), parse_pairs(CORRECT))
def test_a_correct_translation_passes(chinese, english):
    assert find_violations(chinese, english) == ()


@given(
    st.lists(st.integers(2, 99), min_size=2, max_size=2, unique=True),
    st.permutations(
        [("毫克", "mg"), ("克", "g"), ("片", "tablets"), ("次", "times"), ("小时", "hours"), ("元", "yuan")]
    ),
)
def test_numbers_may_move_only_together_with_their_units(numbers, units):
    (first, second), (first_unit, second_unit) = numbers, units[:2]
    chinese = f"甲{first}{first_unit[0]}乙{second}{second_unit[0]}"
    assert not find_violations(chinese, f"{second} {second_unit[1]} and {first} {first_unit[1]}")
    assert find_violations(chinese, f"{second} {first_unit[1]} and {first} {second_unit[1]}") == ("wrong_unit",)


def test_a_prohibition_mark_allows_a_negation_and_forbids_a_permission():
    constraints = Constraints(split_segments("🚫宠物入内", Glossary({}))[0])
    assert constraints.find_violations("No pets allowed") == constraints.find_violations("Pets") == ()
    assert constraints.find_violations("Pets allowed") == ("missing_negation",)


def test_the_words_of_a_glossary_term_are_not_checked_but_its_presence_is():
    constraints = Constraints(split_segments("无印良品店", Glossary({"无印良品": "Not 2 Brand"}))[0])
    assert constraints.find_violations("Not 2 Brand store") == ()
    assert constraints.find_violations("Store") == ("missing_text",)


def test_missing_spans_are_named():
    assert find_missing_spans("型号XJ 50元 3楼", "Third floor") == ["50", "XJ"]


def test_a_term_alone_does_not_translate_the_text_beside_it():
    constraints = Constraints(split_segments("竹溪茶馆", Glossary({"竹溪": "Bamboo Brook"}))[0])
    assert constraints.find_violations("Bamboo Brook") == ("missing_text",)
    assert not constraints.find_violations("Bamboo Brook Teahouse")


def test_care_for_a_group_is_no_caution():
    assert find_violations("儿童慎用", "Take care of children") == ("missing_text",)
    assert not find_violations("儿童慎用", "Use with care in children")
