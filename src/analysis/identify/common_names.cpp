// The names of the objects that soups leave most often, and of some other well-known ones, as Life
// enthusiasts use them. A test checks them against Stephen Silver's Life Lexicon.
#include <algorithm>
#include <array>
#include <utility>

#include "life/identify.h"

namespace life {
namespace {

constexpr auto common_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"xs4_33", "block"},
    {"xs4_252", "tub"},
    {"xs5_253", "boat"},
    {"xs6_39c", "aircraft carrier"},
    {"xs6_25a4", "barge"},
    {"xs6_696", "beehive"},
    {"xs6_356", "ship"},
    {"xs6_bd", "snake"},
    {"xs7_178c", "eater 1"},
    {"xs7_2596", "loaf"},
    {"xs7_25ac", "long boat"},
    {"xs7_3lo", "long snake"},
    {"xs8_rr", "bi-block"},
    {"xs8_312ko", "canoe"},
    {"xs8_32qk", "hook with tail"},
    {"xs8_25ak8", "long barge"},
    {"xs8_35ac", "long ship"},
    {"xs8_69ic", "mango"},
    {"xs8_6996", "pond"},
    {"xs8_3pm", "shillelagh"},
    {"xs8_178k8", "tub with tail"},
    {"xs8_31248c", "very long snake"},
    {"xs9_178kc", "cis-boat with tail"},
    {"xs9_4aar", "hat"},
    {"xs9_31ego", "integral sign"},
    {"xs9_178ko", "trans-boat with tail"},
    {"xs9_25ako", "very long boat"},
    {"xs10_178kk8", "beehive with tail"},
    {"xs10_32qr", "block on table"},
    {"xs10_g8o652z01", "boat-tie"},
    {"xs10_69ar", "loop"},
    {"xs10_g8ka52z01", "very long barge"},
    {"xs10_35ako", "very long ship"},
    {"xs11_g8o652z11", "boat-ship tie"},
    {"xs11_g0s453z11", "elevener"},
    {"xs12_4alla4", "honeycomb"},
    {"xs12_g8o653z11", "ship-tie"},
    {"xs12_raar", "table on table"},
    {"xs14_g88b96z123", "big S"},
    {"xs14_39e0e93", "bookends"},
    {"xs14_69bo8a6", "fourteener"},
    {"xs14_g88m952z121", "half-bakery"},
    {"xs14_69bqic", "paperclip"},
    {"xs14_1no3tg", "sidewalk"},
    {"xs15_354cgc453", "moose antlers"},
    {"xs16_g88m996z1221", "bi-pond"},
    {"xs16_0ggydgj3zop1yd11", "blockade"},
    {"xs16_69egmiczx1", "scorpion"},
    {"xs18_rhe0ehr", "dead spark coil"},
    {"xs19_4aar0rbzx121", "eater 2"},
    {"xs20_178kai3z311w32", "spiral"},
    {"xs24_g8o653wggz11wokc321", "fleet"},
    {"xs24_y1696z2552wgw2552zy1343", "honey farm"},
    {"xs28_g88m952g8gz1218kid221", "bakery"},
    {"xp2_318c", "beacon"},
    {"xp2_31ago", "bipole"},
    {"xp2_7", "blinker"},
    {"xp2_2a54", "clock"},
    {"xp2_ggg07y270gggzy0ey2e", "interchange"},
    {"xp2_882030kgz010602", "phoenix"},
    {"xp2_0g0k053z32", "quadpole"},
    {"xp2_rhewehr", "spark coil"},
    {"xp2_7e", "toad"},
    {"xp2_s01110szw222", "traffic light"},
    {"xp2_g0k053z11", "tripole"},
    {"xp3_4hh186z07", "caterer"},
    {"xp3_695qc8zx33", "jam"},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
    {"xp4_ssj3744zw3", "mazing"},
    {"xp4_37bkic", "mold"},
    {"xp5_3pmwmp3zx11", "fumarole"},
    {"xp5_idiidiz01w1", "octagon II"},
    {"xp6_ccb7w66z066", "unix"},
    {"xp8_4b23021eaz57840c4d2", "Kok's galaxy"},
    {"xp8_g3jgz1ut", "blocker"},
    {"xp8_gk2gb3z11", "figure eight"},
    {"xp14_j9d0d9j", "tumbler"},
    {"xp15_4r4z4r4", "pentadecathlon"},
    {"xp30_32aczw8kqrqk8zzzy033", "queen bee shuttle"},
    {"xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"},
    {"xp30_w33z8kqrqk8zzzx33", "queen bee shuttle"},
    {"xq3_mhqkzarahh0heezdhb5", "dart"},
    {"xq3_3u0228mc53bgzof0882d6koq1", "turtle"},
    {"xq4_153", "glider"},
    {"xq4_27deee6", "heavyweight spaceship"},
    {"xq4_6frc", "lightweight spaceship"},
    {"xq4_27dee6", "middleweight spaceship"},
    {"xq4_027deee6z4eqscc6", "sidecar"},
    {"xq7_3nw17862z6952", "loafer"},
    {"xq7_7dfxg88gxfd7zw123u2222u321", "weekender"},
    {"xq10_o5995ozes88sezw33", "copperhead"},
    {"xq12_fh1i0i1hfzw8sms8zxfjf", "Schick engine"},
    {"xq16_gcbgzvgg826frc", "Coe ship"},
    {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"},
    {"yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"},
});

}  // namespace

std::string_view common_name(std::string_view apgcode) {
  const auto found =
      std::ranges::find(common_names, apgcode, &decltype(common_names)::value_type::first);
  return found == common_names.end() ? "" : found->second;
}

}  // namespace life
