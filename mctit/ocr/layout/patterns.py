"""The kinds of text that layout analysis tells apart."""

import regex

_NUMBER = r"\d[\d.,:]*"
_MARKS = "×✓✔√✕✘✗☑☒🚫⛔"

MARK = regex.compile(rf"[{_MARKS}]")
LIST_MARKER = regex.compile(
    rf"[(（]?(\d{{1,2}}|[一二三四五六七八九十]{{1,2}})([、)）]|[.．](?!\d))|[{_MARKS}①-⑳❶-❿·•*※■-◿★☆]"
)
ITEM_START = regex.compile(rf"{LIST_MARKER.pattern}|[¥￥【]|-(?!\d)|\p{{L}}{{2,5}}[:：]")
LATIN_WORD = regex.compile(r"[!-~]+")
UNIT = regex.compile(r"[元块折克斤两片粒份米年月日号岁天%％]|[毫千公][克升米斤焦]")
CURRENCY_SIGN = regex.compile(r"[¥￥$]")
AMOUNT = regex.compile(rf"[-+¥￥$]? ?{_NUMBER} ?[^\d，。]{{0,4}}")
VALUE = regex.compile(rf"{AMOUNT.pattern}|[{_MARKS}Xx有无無是否—/-]|时价|時價|免费|免費")
PRICE_AT_END = regex.compile(rf"(\d ?[元块折](/?\p{{Han}})?|[¥￥$] ?{_NUMBER})$")

SENTENCE_END = regex.compile(r"[。!！?？;；…][”’)）」]*$")
HEADING_END = regex.compile(r"[:：]$")
CLAUSE_PUNCTUATION = regex.compile(r"[，。！？；]|(?<=\p{Han})[,!?;]")

# What a row cannot end in. A prohibition that is cut off from its verb reverses the meaning of the next row.
_PROHIBITION = (
    r"禁止|[严嚴]禁|[请請切][勿莫]|不[得准準许許要可能宜应應]|不可以|不允[许許]|[谢謝][绝絕]|避免|[请請]不|[勿别別不]"
)
PROHIBITION_AT_END = regex.compile(rf"({_PROHIBITION})$")
OPEN_ENDING = regex.compile(rf"({_PROHIBITION}|不含|不[适適]用[于於]|[没沒]有|[请請把或及与與、（(“《])$")
NEW_STATEMENT = regex.compile(r"[请請禁勿违違]|[严嚴]禁|不[得准準许許要]|[谢謝][谢謝绝絕]|[欢歡]迎|注意|小心")

_PINYIN_VOWELS = "aeiouüvāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜɑ"
PINYIN = regex.compile(rf"([zcs]h|[b-df-hj-np-tw-zɡ])?[{_PINYIN_VOWELS}]{{1,3}}+(ng|nɡ|n|r)?")
TONE_MARK = regex.compile(rf"[{_PINYIN_VOWELS[7:]}]")


def is_pinyin(text: str) -> bool:
    """Return whether `text` is lowercase pinyin. One tone mark suffices, since the OCR misreads small letters."""
    words = text.split()
    return bool(words) and (TONE_MARK.search(text) is not None or all(map(PINYIN.fullmatch, words)))
