#pragma once

// The retail dice, from public listings and not from the maker: see docs/rules.md.

#include <boggle/language.hpp>

#include <array>
#include <string_view>

namespace boggle {

struct DiceSet {
  std::string_view name;
  Language language;
  int side;
  std::string_view dice;  ///< In board notation, a die a row. The language says what Q means.
};

inline constexpr std::string_view french_and_german_dice =
    "AAEIOT/ABILRT/ABJMOQ/ACDEMP/ACELRS/ADENVZ/AFIORX/AIMORS/DENOST/"
    "EEFHIS/EGINTV/EGLNUY/EHINRS/EILRUW/EKNOTU/ELPSTU/";

/// The first set of a language and a size is its usual one.
inline constexpr std::array<DiceSet, 9> dice_sets{{
    {"new", Language::english, 4,
     "AAEEGN/ABBJOO/ACHOPS/AFFKPS/AOOTTW/CIMOTU/DEILRX/DELRVY/DISTTY/"
     "EEGHNW/EEINSU/EHRTVW/EIOSST/ELRTTY/HIMNQU/HLNNRZ/"},
    {"classic", Language::english, 4,
     "AACIOT/ABILTY/ABJMOQ/ACDEMP/ACELRS/ADENVZ/AHMORS/BFIORX/DENOSW/"
     "DKNOTU/EEFHIY/EGINTV/EGKLUY/EHINPS/ELPSTU/GILRUW/"},
    {"big", Language::english, 5,
     "AAAFRS/AAEEEE/AAFIRS/ADENNN/AEEEEM/AEEGMU/AEGMNN/AFIRSY/BJKQXZ/"
     "CCENST/CEIILT/CEILPT/CEIPST/DDHNOT/DHHLOR/DHLNOR/DHLNOR/EIIITT/"
     "EMOTTT/ENSSSU/FIPRSY/GORRVW/IPRRRY/NOOTUW/OOOTTU/"},
    {"master", Language::english, 5,
     "AAAFRS/AAEEEE/AAFIRS/ADENNN/AEEEEM/AEEGMU/AEGMNN/AFIRSY/BJKQXZ/"
     "CCNSTW/CEIILT/CEILPT/CEIPST/DDLNOR/DHHLOR/DHHNOT/DHLNOR/EIIITT/"
     "EMOTTT/ENSSSU/FIPRSY/GORRVW/HIPRRY/NOOTUW/OOOTTU/"},
    {"super", Language::english, 6,
     "...EIO/AAAFRS/AAEEEE/AAEEOO/AAFIRS/ABDEIO/ADENNN/AEEEEM/AEEGMU/"
     "AEGMNN/AEILMN/AEINOU/AFIRSY/[An][Er][He][In]Q[Th]/BBJKXZ/CCENST/CDDLNN/CEIITT/"
     "CEIPST/CFGNUY/DDHNOT/DHHLOR/DHHNOW/DHLNOR/EHILRS/EIILST/EILPST/"
     "EMOTTT/ENSSSU/GORRVW/HIRSTV/HOPRST/IPRSYY/JKQWXZ/NOOTUW/OOOTTU/"},
    {"french", Language::french, 4, french_and_german_dice},
    {"german", Language::german, 4, french_and_german_dice},
    {"italian", Language::italian, 4,
     "AAEIOT/ABILRT/ABMOOQ/ACDEMP/ACELRS/ACFIOR/ADENVZ/AIMORS/CENOTU/"
     "DENOST/EEFHIS/EGINTV/EGLNOU/EHINRS/EILORU/ELPSTU/"},
    {"spanish", Language::spanish, 5,
     "AAAFRS/AADIRS/AAEEEH/ACEILT/ADENNN/AEEEEM/AEEMOU/AEGMNN/AEIITT/"
     "AFIRSU/BJLQXZ/CCNSTÑ/CEILPT/CEIPST/CGORRV/DDLNOR/DEHLOR/DHHNOT/"
     "DHLNOR/EMOTTT/ENSSSU/FIPRSY/HIPRRY/NOOTUÑ/OOOTTU/"},
}};

}  // namespace boggle
