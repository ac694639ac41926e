#include "canvas/wire_router.h"

#include <QLineF>

#include <queue>

namespace frisket {
namespace {

bool runsBehind(const WireCurve& curve, const std::vector<QRectF>& obstacles)
{
    const QRectF bounds = curve.bounds();
    QPolygonF line;
    for (const QRectF& obstacle : obstacles) {
        if (!obstacle.intersects(bounds))
            continue;
        if (line.empty())
            line = curve.polyline(
                std::clamp(qRound((bounds.width() + bounds.height()) / 3), 16, 4000));
        // Its ends lie on the edges of its own nodes.
        const QRectF edge = obstacle.adjusted(-0.5, -0.5, 0.5, 0.5);
        const double margin = edge.contains(line.front()) || edge.contains(line.back()) ? -1 : 3;
        const QRectF area = obstacle.adjusted(-margin, -margin, margin, margin);
        if (std::ranges::any_of(line, [&](QPointF point) { return area.contains(point); }))
            return true;
    }
    return false;
}

/// The lines along the edges of some rectangles. A shortest way round them keeps to those lines.
class EdgeGrid {
public:
    EdgeGrid(const std::vector<QRectF>& rects, const QRectF& window, QPointF from, QPointF to)
        : m_xs{from.x(), to.x()}, m_ys{from.y(), to.y()}
    {
        for (const QRectF& rect : rects) {
            for (const QPointF corner : {rect.topLeft(), rect.bottomRight()}) {
                m_xs.push_back(std::clamp(corner.x(), window.left(), window.right()));
                m_ys.push_back(std::clamp(corner.y(), window.top(), window.bottom()));
            }
        }
        for (std::vector<double>* lines : {&m_xs, &m_ys}) {
            std::ranges::sort(*lines);
            lines->erase(std::unique(lines->begin(), lines->end()), lines->end());
        }
        constexpr std::size_t mostCrossings = 60'000;
        if (m_xs.size() * m_ys.size() > mostCrossings)
            return;
        m_blocked.resize(2 * m_xs.size() * m_ys.size());
        for (const QRectF& rect : rects)
            block(rect);
    }

    /// Its corners, from one crossing to another. It leaves and arrives along `axis`, if it can.
    [[nodiscard]] QPolygonF way(QPointF from, QPointF to, int axis) const
    {
        if (m_blocked.empty())
            return {};
        // A state is twice a crossing's number, plus the axis that it was reached along.
        constexpr double bend = 40;
        const int start = 2 * crossingAt(from) + axis;
        const int goal = 2 * crossingAt(to) + axis;
        std::vector<int> before(m_blocked.size(), -1);
        using Step = std::tuple<double, int, int>;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        for (open.emplace(0, start, start); !open.empty() && before[goal] < 0;) {
            const auto [cost, state, previous] = open.top();
            open.pop();
            if (before[state] >= 0)
                continue;
            before[state] = previous;
            open.emplace(cost + bend, state ^ 1, state);
            const int stride = 2 * (state % 2 == 0 ? 1 : across());
            for (const int next : {state - stride, state + stride}) {
                if (next >= 0 && next < std::ssize(before) && before[next] < 0 &&
                    isOpen(std::min(state, next)))
                    open.emplace(cost + (pointOf(next) - pointOf(state)).manhattanLength(), next,
                                 state);
            }
        }
        QPolygonF corners;
        for (int state = goal; before[goal] >= 0; state = before[state]) {
            if (state == goal || state == start || before[state] == (state ^ 1))
                corners.prepend(pointOf(state));
            if (state == start)
                break;
        }
        return corners;
    }

private:
    [[nodiscard]] int across() const { return static_cast<int>(m_xs.size()); }
    [[nodiscard]] static int indexIn(const std::vector<double>& lines, double at)
    {
        return static_cast<int>(std::ranges::lower_bound(lines, at) - lines.begin());
    }
    [[nodiscard]] int crossingAt(QPointF point) const
    {
        return indexIn(m_ys, point.y()) * across() + indexIn(m_xs, point.x());
    }
    [[nodiscard]] QPointF pointOf(int state) const
    {
        return {m_xs[state / 2 % across()], m_ys[state / 2 / across()]};
    }
    /// Whether a wire can go from that state's crossing to the next along its axis.
    [[nodiscard]] bool isOpen(int state) const
    {
        return !m_blocked[state] && (state % 2 == 1 || state / 2 % across() + 1 < across());
    }

    void block(const QRectF& rect)
    {
        for (int y = indexIn(m_ys, rect.top()); y < indexIn(m_ys, rect.bottom()); ++y) {
            for (int x = indexIn(m_xs, rect.left()); x < indexIn(m_xs, rect.right()); ++x) {
                const int state = 2 * (y * across() + x);
                m_blocked[state] = m_blocked[state] || m_ys[y] > rect.top();
                m_blocked[state + 1] = m_blocked[state + 1] || m_xs[x] > rect.left();
            }
        }
    }

    std::vector<double> m_xs;
    std::vector<double> m_ys;
    std::vector<bool> m_blocked;
};

QPolygonF withRoundCorners(QPolygonF corners)
{
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    QPolygonF line{corners.front()};
    for (qsizetype i = 1; i + 1 < corners.size(); ++i) {
        const QLineF back(corners[i], corners[i - 1]);
        const QLineF on(corners[i], corners[i + 1]);
        const double radius = std::min({back.length() / 2, on.length() / 2, 9.0});
        const QPointF first = back.pointAt(radius / back.length());
        const QPointF last = on.pointAt(radius / on.length());
        for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0})
            line << (1 - t) * (1 - t) * first + 2 * t * (1 - t) * corners[i] + t * t * last;
    }
    return line << corners.back();
}

} // namespace

WireCurve routed(WireCurve curve, Wire wire, const std::vector<QRectF>& obstacles, int lane)
{
    if (!runsBehind(curve, obstacles))
        return curve;
    const int axis = wire == Wire::Order ? 1 : 0;
    // The widest lane just fits the gaps that the layout leaves. The last try is for a tight spot.
    const QPointF usual(9 + 2.5 * (lane % 3), 4 + 2.5 * (lane % 3));
    for (const auto& [clear, reach] : {std::pair(usual, 200), {usual, 900}, {QPointF(3, 3), 900}}) {
        const QPointF out = axis == 0 ? QPointF(clear.x(), 0) : QPointF(0, clear.y());
        const QRectF window = curve.bounds().adjusted(-reach, -reach, reach, reach);
        std::vector<QRectF> rects;
        for (const QRectF& obstacle : obstacles) {
            if (obstacle.intersects(window))
                rects.push_back(obstacle.adjusted(-clear.x(), -clear.y(), clear.x(), clear.y()));
        }
        const QPointF from = curve.points.front() + out;
        const QPointF to = curve.points.back() - out;
        const QPolygonF way =
            EdgeGrid(rects, window.adjusted(clear.x(), clear.y(), -clear.x(), -clear.y()), from, to)
                .way(from, to, axis);
        if (!way.empty()) {
            curve.detour =
                withRoundCorners(QPolygonF{curve.points.front()} << way << curve.points.back());
            break;
        }
    }
    return curve;
}

} // namespace frisket
