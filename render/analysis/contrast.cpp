#include "analysis/contrast.h"

#include "analysis/mismatch.h"
#include "base/tr.h"
#include "gl/picture.h"

namespace frisket {

QString Contrast::text() const
{
    QString count =
        pixels == 0
            ? Tr::tr("The pictures are the same.")
            : Tr::tr("Pixels that differ: %1 of %2.").arg(pixels).arg(own.width() * own.height());
    if (!pixel)
        return count;
    return count + '\n' +
           Tr::tr("Pixel %1, %2: %3")
               .arg(QString::number(pixel->x()), QString::number(pixel->y()),
                    parting ? parting->details() : Tr::tr("It is the same in both."));
}

Contrast contrast(const Drawn& own, const Drawn& goal, std::optional<QPoint> pixel)
{
    const auto picture = [](const Drawn& each) {
        each.preview.draw(each.shot);
        return Picture(each.preview.end().window()).colorImage();
    };
    Contrast result{.own = picture(own), .goal = picture(goal), .pixel = pixel};
    const Mismatch all(result.goal, result.own, Mismatch::Rule::Exact);
    result.pixels = all.count();
    if (!pixel && all.count() > 0) {
        const Mismatch plain(result.goal, result.own);
        result.pixel = (plain.count() > 0 ? plain : all).deepest();
    }
    if (result.pixel && result.own.pixel(*result.pixel) != result.goal.pixel(*result.pixel)) {
        HistoryProbe probe;
        result.parting = partingAt(probe, own, goal, *result.pixel);
    }
    result.difference = all.over(result.own, result.pixel);
    return result;
}

} // namespace frisket
