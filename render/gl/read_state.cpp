#include "gl/read_state.h"

#include "base/numbers.h"
#include "gl/set_state.h"

#include <runtime/opengl.h>
#include <runtime/target.h>

#include <QJsonArray>

namespace frisket {
namespace {

enum class Type { Switch, Enum, Int, Ref, Mask, Float };

struct Query {
    const char* name;
    GLenum code;
    Type type;
    Setting setting;
    int count = 1;
};

// clang-format off
#define QUERY(name, ...) Query{#name, GL_##name, __VA_ARGS__}
// clang-format on

const std::vector<Query>& queries()
{
    using enum Type;
    using S = Setting;
    static const std::vector<Query> table{
        QUERY(STENCIL_TEST, Switch, S::StencilTest),
        QUERY(STENCIL_FUNC, Enum, S::Func),
        QUERY(STENCIL_REF, Ref, S::Ref),
        QUERY(STENCIL_VALUE_MASK, Mask, S::ValueMask),
        QUERY(STENCIL_FAIL, Enum, S::FailOp),
        QUERY(STENCIL_PASS_DEPTH_FAIL, Enum, S::DepthFailOp),
        QUERY(STENCIL_PASS_DEPTH_PASS, Enum, S::PassOp),
        QUERY(STENCIL_WRITEMASK, Mask, S::WriteMask),
        QUERY(STENCIL_BACK_FUNC, Enum, S::BackFunc),
        QUERY(STENCIL_BACK_REF, Ref, S::BackRef),
        QUERY(STENCIL_BACK_VALUE_MASK, Mask, S::BackValueMask),
        QUERY(STENCIL_BACK_FAIL, Enum, S::BackFailOp),
        QUERY(STENCIL_BACK_PASS_DEPTH_FAIL, Enum, S::BackDepthFailOp),
        QUERY(STENCIL_BACK_PASS_DEPTH_PASS, Enum, S::BackPassOp),
        QUERY(STENCIL_BACK_WRITEMASK, Mask, S::BackWriteMask),
        QUERY(COLOR_WRITEMASK, Switch, S::WriteRed, 4),
        QUERY(DEPTH_TEST, Switch, S::DepthTest),
        QUERY(DEPTH_FUNC, Enum, S::DepthFunc),
        QUERY(DEPTH_WRITEMASK, Switch, S::DepthWrite),
        QUERY(DEPTH_CLAMP, Switch, S::DepthClamp),
        QUERY(DEPTH_RANGE, Float, S::DepthNear, 2),
        QUERY(CULL_FACE, Switch, S::Cull),
        QUERY(CULL_FACE_MODE, Enum, S::CullFace),
        QUERY(FRONT_FACE, Enum, S::FrontFace),
        QUERY(BLEND, Switch, S::Blend),
        QUERY(BLEND_SRC_RGB, Enum, S::SrcColor),
        QUERY(BLEND_DST_RGB, Enum, S::DstColor),
        QUERY(BLEND_SRC_ALPHA, Enum, S::SrcAlpha),
        QUERY(BLEND_DST_ALPHA, Enum, S::DstAlpha),
        QUERY(BLEND_EQUATION_RGB, Enum, S::ColorEquation),
        QUERY(BLEND_EQUATION_ALPHA, Enum, S::AlphaEquation),
        QUERY(BLEND_COLOR, Float, S::BlendRed, 4),
        QUERY(CLIP_DISTANCE0, Switch, S::Clip0),
        QUERY(CLIP_DISTANCE1, Switch, S::Clip1),
        QUERY(CLIP_DISTANCE2, Switch, S::Clip2),
        QUERY(CLIP_DISTANCE3, Switch, S::Clip3),
        QUERY(CLIP_DISTANCE4, Switch, S::Clip4),
        QUERY(CLIP_DISTANCE5, Switch, S::Clip5),
        QUERY(POLYGON_MODE, Enum, S::PolygonMode),
        QUERY(POLYGON_OFFSET_FILL, Switch, S::OffsetFill),
        QUERY(POLYGON_OFFSET_FACTOR, Float, S::OffsetFactor),
        QUERY(POLYGON_OFFSET_UNITS, Float, S::OffsetUnits),
        QUERY(SCISSOR_TEST, Switch, S::Scissor),
        QUERY(SCISSOR_BOX, Int, S::ScissorX, 4),
        QUERY(DITHER, Switch, S::Dither),
        QUERY(COLOR_CLEAR_VALUE, Float, S::ClearRed, 4),
        QUERY(DEPTH_CLEAR_VALUE, Float, S::ClearDepth),
        QUERY(STENCIL_CLEAR_VALUE, Int, S::ClearStencil)};
    return table;
}

QJsonValue ask(const Query& query, int stencilBits)
{
    // glGetIntegerv would clamp a mask of all ones.
    std::array<GLint64, 4> whole{};
    std::array<GLfloat, 4> real{};
    if (query.type == Type::Float)
        glGetFloatv(query.code, real.data());
    else
        glGetInteger64v(query.code, whole.data());

    const auto item = [&](int i) -> QJsonValue {
        switch (query.type) {
        case Type::Switch:
            return whole[i] != 0;
        case Type::Enum:
            return glName(static_cast<std::uint32_t>(whole[i]));
        case Type::Ref: // Not every driver clamps its answer.
            return std::clamp<qint64>(whole[i], 0, (1 << stencilBits) - 1);
        case Type::Mask:
            return qint64{static_cast<std::uint32_t>(whole[i])};
        case Type::Float:
            return QString::number(real[i], 'g', 7).toDouble();
        case Type::Int:
            break;
        }
        return qint64{whole[i]};
    };
    QJsonArray items;
    for (int i = 0; i < query.count; ++i)
        items << item(i);
    return query.count == 1 ? items.first() : QJsonValue(items);
}

QString toText(const QJsonValue& value)
{
    if (value.isDouble())
        return exactText(value.toDouble());
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList items;
    for (const auto& item : value.toArray())
        items << toText(item);
    return items.join(", ");
}

} // namespace

QString Reading::text() const
{
    return isMask ? "0x" + QString::number(value.toInteger(), 16).toUpper().rightJustified(2, '0')
                  : toText(value);
}

std::vector<Reading> readState(const FlatStep& step)
{
    setState(step.state);
    const int bits = fx::stencilBits();
    std::vector<Reading> readings{{"STENCIL_BITS", bits, false, Setting::Count}};
    for (const Query& query : queries())
        readings.push_back({query.name, ask(query, bits), query.type == Type::Mask, query.setting});
    setState(State::initial());
    return readings;
}

} // namespace frisket
