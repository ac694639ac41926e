#include "frame/methods.h"

#include <runtime/numbers.h>

#include <tuple>

namespace frisket::methods {
namespace {

template <class T>
constexpr ArgumentType typeOf()
{
    using enum ArgumentType;
    using Plain = std::decay_t<T>;
    return std::is_same_v<Plain, bool>             ? Bool
           : std::is_same_v<Plain, int>            ? Int
           : std::is_same_v<Plain, unsigned>       ? Mask
           : std::is_same_v<Plain, fx::Comparison> ? Enum
           : std::is_same_v<Plain, float>          ? Float
           : std::is_same_v<Plain, glm::vec3>      ? Vec3
                                                   : Vec4;
}

/// The next argument, converted as exported code converts it.
template <class T>
std::decay_t<T> take(const double*& next)
{
    constexpr ArgumentType type = typeOf<T>();
    const double* at = next;
    next += width(type);
    if constexpr (type == ArgumentType::Vec4)
        return {at[0], at[1], at[2], at[3]};
    else if constexpr (type == ArgumentType::Vec3)
        return {at[0], at[1], at[2]};
    else if constexpr (type == ArgumentType::Int)
        return fx::toInt(*at);
    else if constexpr (type == ArgumentType::Mask)
        return fx::toMask(*at);
    else
        return static_cast<T>(*at);
}

template <auto Member, class... Arguments>
Method describe(const char* name, void (fx::Pass::*)(Arguments...))
{
    return {
        name, {typeOf<Arguments>()...}, [](fx::Pass& pass, [[maybe_unused]] const double* next) {
            // Braces fix the order in which the arguments are taken.
            std::apply(Member, std::tuple<fx::Pass&, std::decay_t<Arguments>...>{
                                   pass, take<Arguments>(next)...});
        }};
}

} // namespace

#define METHOD(name) const Method name = describe<&fx::Pass::name>(#name, &fx::Pass::name)

METHOD(scale);
METHOD(translate);
METHOD(rotate);
METHOD(clip);
METHOD(dropClipPlanes);
METHOD(placeLights);
METHOD(setColor);
METHOD(setLighting);
METHOD(setTexturing);
METHOD(setTwoSided);
METHOD(multiply);
METHOD(reflect);
METHOD(projectShadow);
METHOD(setLight);
METHOD(useLights);
METHOD(useLight);
METHOD(setAmbient);
METHOD(setAlphaTest);
METHOD(grow);
METHOD(setShaderValue);
METHOD(setView);
METHOD(moveView);
METHOD(setPerspective);
METHOD(setOrthographic);
METHOD(zoom);

} // namespace frisket::methods
