// Telling the families that cannot be run by their notations, so that an error can name them.
#pragma once

#include "rule/family.h"

namespace life::unsupported {

bool is_alternating(const RuleText& text);  ///< An example is "B3/S23|B36/S23".
bool is_larger_than_life(
    const RuleText& text);                 ///< Examples are "R2,C0,M1,S5..9,B6..7,NM", "2,6,7,5,9".
bool is_triangular(const RuleText& text);  ///< An example is "B4/S456L".
bool is_isotropic_hexagonal(const RuleText& text);  ///< An example is "B2o/S2m34H".
bool is_hexagonal_tripod(const RuleText& text);     ///< An example is "B1/S12HT".
bool is_odd_wolfram(const RuleText& text);          ///< An example is "W31".
bool is_partitioned(const RuleText& text);          ///< Such a rule starts with "2PCA4,".
bool is_margolus(const RuleText& text);             ///< Such a rule is "M" and a list of numbers.
bool is_von_neumann(const RuleText& text);          ///< An example is "JvN29".
bool is_mcell(const RuleText& text);         ///< The MCell reader makes these: "MCell-Cyclic".
bool is_investigator(const RuleText& text);  ///< An example is "B3/S23Investigator".

}  // namespace life::unsupported
