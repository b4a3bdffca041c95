#include "text/languages.hpp"

#include <algorithm>
#include <array>

namespace boggle {
namespace {

// Seeded boards are a promise, so no figure here may change. English has those of SCOWL up to size
// 80, per 10,000 letters; the next five, the counts in Debian 12's lists; the others, those of
// wordfreq 3.1's words of three to eight letters, per 10,000.
// clang-format off
constexpr auto all_facts = std::to_array<LanguageFacts>({
    {.language = Language::english, .code = "en", .name = "English", .own_name = "English",
     .letters = U"A=775 B=183 C=409 D=329 E=1122 F=117 G=270 H=246 I=910 J=16 K=85 L=530 M=289 "
                U"N=680 O=673 P=302 Q=17 R=700 S=942 T=665 U=331 V=93 W=72 X=28 Y=165 Z=49",
     .plain_q = false},
    {.language = Language::german, .code = "de", .name = "German", .own_name = "Deutsch",
     .letters = U"A=250775 B=101233 C=125900 D=126699 E=831335 F=86475 G=154613 H=179226 "
                U"I=264308 J=3359 K=79102 L=175208 M=116394 N=373060 O=105454 P=58966 Q=1934 "
                U"R=353744 S=334149 T=315998 U=185123 V=40430 W=42215 X=3261 Y=3823 Z=57026",
     .plain_q = false,
     .accents = U"Ä=AE Ö=OE Ü=UE",
     .capitalizes_nouns = true},
    {.language = Language::french, .code = "fr", .name = "French", .own_name = "Français",
     .letters = U"A=335517 B=48448 C=117312 D=81646 E=511871 F=45378 G=54591 H=38782 I=325306 "
                U"J=6648 K=1771 L=137096 M=84072 N=255000 O=201250 P=78952 Q=17019 R=299769 "
                U"S=342831 T=233780 U=122317 V=33921 W=539 X=8391 Y=11449 Z=37900"},
    {.language = Language::spanish, .code = "es", .name = "Spanish", .own_name = "Español",
     .letters = U"A=117260 B=13862 C=41126 D=31652 E=73626 F=8189 G=12857 H=7059 I=61509 J=4805 "
                U"K=39 L=35387 M=23221 N=46675 O=69076 P=17284 Q=2805 R=69655 S=31270 T=40137 "
                U"U=23540 V=7532 W=1 X=1166 Y=1104 Z=5800 Ñ=2034"},
    {.language = Language::italian, .code = "it", .name = "Italian", .own_name = "Italiano",
     .letters = U"A=122116 B=19201 C=43895 D=24891 E=115571 F=13266 G=23229 H=6365 I=110074 K=5 "
                U"L=33903 M=36702 N=60464 O=88378 P=26907 Q=1433 R=91822 S=73241 T=74352 U=20851 "
                U"V=24631 W=4 X=9 Y=2 Z=12305",
     .plain_q = false},
    {.language = Language::dutch, .code = "nl", .name = "Dutch", .own_name = "Nederlands",
     .letters = U"A=275135 B=83302 C=87372 D=170954 E=676911 F=48914 G=151092 H=80434 I=285504 "
                U"J=53411 K=119178 L=185788 M=95752 N=325238 O=236692 P=100107 Q=986 R=312151 "
                U"S=248354 T=270407 U=103497 V=74918 W=45859 X=3420 Y=6226 Z=31348",
     .plain_q = false},
    {.language = Language::swedish, .code = "sv", .name = "Swedish", .own_name = "Svenska",
     .letters = U"A=1092 B=207 C=129 D=395 E=857 F=182 G=343 H=156 I=515 J=94 K=390 L=572 M=305 "
                U"N=750 O=411 P=238 R=872 S=722 T=761 U=233 V=203 X=22 Y=120 Z=9 Ä=184 Å=97 "
                U"Ö=138"},
    {.language = Language::finnish, .code = "fi", .name = "Finnish", .own_name = "Suomi",
     .letters = U"A=1287 B=41 D=109 E=734 F=27 G=44 H=238 I=1010 J=155 K=529 L=574 M=302 N=787 "
                U"O=545 P=259 R=344 S=689 T=899 U=527 V=248 Y=203 Ä=396 Å=1 Ö=53"},
    {.language = Language::danish, .code = "da", .name = "Danish", .own_name = "Dansk",
     .letters = U"A=658 B=235 C=111 D=499 E=1448 F=201 G=361 H=172 I=524 J=80 K=354 L=549 M=288 "
                U"N=710 O=442 P=204 R=883 S=676 T=699 U=248 V=206 X=11 Y=143 Z=12 Å=55 Æ=115 "
                U"Ø=115"},
    {.language = Language::norwegian, .code = "no", .name = "Norwegian", .own_name = "Norsk",
     .letters = U"A=683 B=198 C=81 D=344 E=1479 F=185 G=308 H=163 I=547 J=96 K=433 L=548 M=283 "
                U"N=771 O=430 P=235 R=882 S=698 T=803 U=237 V=211 W=29 Y=145 Z=8 Å=67 Æ=21 Ø=114"},
    {.language = Language::polish, .code = "pl", .name = "Polish", .own_name = "Polski",
     .code_page = "cp1250",
     .letters = U"A=1041 B=198 C=374 D=335 E=696 F=52 G=164 H=121 I=721 J=183 K=384 L=288 M=337 "
                U"N=495 O=692 P=306 R=528 S=431 T=356 U=314 W=387 Y=385 Z=452 Ó=88 Ą=132 Ć=67 "
                U"Ę=104 Ł=222 Ń=17 Ś=54 Ź=9 Ż=67"},
    {.language = Language::czech, .code = "cs", .name = "Czech", .own_name = "Čeština",
     .code_page = "cp1250",
     .letters = U"A=689 B=181 C=229 D=361 E=704 F=42 G=47 H=240 I=462 J=137 K=397 L=522 M=341 "
                U"N=626 O=720 P=333 R=442 S=397 T=510 U=387 V=395 X=11 Y=213 Z=218 Á=268 É=100 "
                U"Í=299 Ó=5 Ú=20 Ý=96 Č=106 Ď=3 Ě=143 Ň=8 Ř=115 Š=87 Ť=5 Ů=62 Ž=81"},
    {.language = Language::hungarian, .code = "hu", .name = "Hungarian", .own_name = "Magyar",
     .code_page = "cp1250",
     .letters = U"A=778 B=223 C=136 D=250 E=924 F=121 G=258 H=171 I=481 J=156 K=529 L=634 M=307 "
                U"N=577 O=436 P=151 R=547 S=537 T=781 U=160 V=208 Y=170 Z=313 Á=357 É=284 Í=66 "
                U"Ó=118 Ö=105 Ú=37 Ü=63 Ő=95 Ű=27"},
    {.language = Language::ukrainian, .code = "uk", .name = "Ukrainian", .own_name = "Українська",
     .code_page = "cp1251",
     .letters = U"Є=56 І=566 Ї=50 А=911 Б=182 В=510 Г=172 Д=339 Е=439 Ж=79 З=203 И=686 Й=116 "
                U"К=437 Л=409 М=339 Н=601 О=855 П=301 Р=574 С=405 Т=502 У=376 Ф=46 Х=129 Ц=77 "
                U"Ч=137 Ш=92 Щ=23 Ь=122 Ю=107 Я=157 Ґ=1"},
    {.language = Language::turkish, .code = "tr", .name = "Turkish", .own_name = "Türkçe",
     .code_page = "cp1254",
     .letters = U"A=1244 B=191 C=127 D=368 E=884 F=80 G=138 H=133 I=449 J=18 K=462 L=590 M=455 "
                U"N=674 O=287 P=129 R=653 S=406 T=421 U=339 V=95 Y=320 Z=171 Ç=101 Ö=80 Ü=187 "
                U"Ğ=83 İ=765 Ş=149",
     .accents = U"Î=İ",
     .variants = U"i=İ"},
    {.language = Language::portuguese, .code = "pt", .name = "Portuguese", .own_name = "Português",
     .letters = U"A=1455 B=170 C=468 D=413 E=991 F=131 G=200 H=142 I=781 J=49 L=382 M=385 N=514 "
                U"O=949 P=256 Q=33 R=814 S=725 T=512 U=362 V=179 X=45 Z=44"},
    {.language = Language::catalan, .code = "ca", .name = "Catalan", .own_name = "Català",
     .letters = U"A=1363 B=184 C=433 D=309 E=1082 F=127 G=217 H=61 I=805 J=47 L=500 M=335 N=618 "
                U"O=620 P=275 Q=39 R=857 S=765 T=675 U=378 V=159 X=78 Y=39 Z=19 Ç=16",
     .variants = U"·="},
    {.language = Language::greek, .code = "el", .name = "Greek", .own_name = "Ελληνικά",
     .code_page = "cp1253",
     .letters = U"Α=1230 Β=118 Γ=205 Δ=182 Ε=912 Ζ=70 Η=412 Θ=123 Ι=885 Κ=426 Λ=372 Μ=371 Ν=580 "
                U"Ξ=70 Ο=854 Π=348 Ρ=538 Σ=788 Τ=533 Υ=424 Φ=134 Χ=140 Ψ=36 Ω=248"},
    {.language = Language::hebrew, .code = "he", .name = "Hebrew", .own_name = "\u05e2\u05d1\u05e8\u05d9\u05ea",
     .code_page = "cp1255",
     .letters = U"\u05d0=318 \u05d1=489 \u05d2=173 \u05d3=260 \u05d4=835 \u05d5=1218 \u05d6=95 "
                U"\u05d7=261 \u05d8=155 \u05d9=1203 \u05db=227 \u05dc=559 \u05de=871 \u05e0=491 "
                U"\u05e1=222 \u05e2=262 \u05e4=272 \u05e6=162 \u05e7=267 \u05e8=592 \u05e9=427 "
                U"\u05ea=642",
     .variants = U"\u05da=\u05db \u05dd=\u05de \u05df=\u05e0 \u05e3=\u05e4 \u05e5=\u05e6",
     .drops_marks = true,
     .has_final_letters = true},
    {.language = Language::russian, .code = "ru", .name = "Russian", .own_name = "Русский",
     .code_page = "cp1251",
     .letters = U"А=914 Б=191 В=392 Г=165 Д=313 Е=777 Ж=100 З=173 И=716 Й=142 К=413 Л=480 М=352 "
                U"Н=568 О=927 П=298 Р=572 С=477 Т=569 У=338 Ф=49 Х=119 Ц=56 Ч=116 Ш=92 Щ=32 Ъ=5 "
                U"Ы=221 Ь=138 Э=26 Ю=83 Я=186"},
});
// clang-format on

}  // namespace

std::span<const LanguageFacts> languages() { return all_facts; }

const LanguageFacts& facts_of(Language language) {
  return all_facts.at(static_cast<std::size_t>(language));
}

std::pair<char32_t, std::u32string_view> take_entry(std::u32string_view& table) {
  const std::u32string_view entry = table.substr(0, table.find(U' '));
  table.remove_prefix(std::min(entry.size() + 1, table.size()));
  return {entry.front(), entry.substr(2)};
}

std::optional<std::u32string_view> look_up(char32_t letter, std::u32string_view table) {
  while (!table.empty())
    if (const auto [key, value] = take_entry(table); key == letter) return value;
  return std::nullopt;
}

bool has_plain_ascii(Language language) {
  const std::u32string_view variants = facts_of(language).variants;
  return variants.empty() || variants.front() >= 0x80;
}

}  // namespace boggle
