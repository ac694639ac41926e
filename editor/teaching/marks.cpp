#include "teaching/marks.h"

#include <QJsonArray>

#include <cmath>

namespace frisket {

double Marks::score() const
{
    double earned = 0;
    double total = 0;
    for (const Criterion& criterion : criteria) {
        earned += criterion.weight * criterion.earned;
        total += criterion.weight;
    }
    return total > 0 ? std::floor(1000 * earned / total + 1e-9) / 10 : 0;
}

QStringList Marks::codes() const
{
    QStringList all;
    for (const Finding& finding : findings)
        all << finding.code;
    all.removeDuplicates();
    return all.empty() && !cause.isEmpty() ? QStringList{cause} : all;
}

QJsonObject Marks::toJson() const
{
    QJsonArray marks;
    for (const auto& [name, weight, earned, picture, why, isHidden] : criteria)
        marks << QJsonArray{name, weight,  earned, QString::fromLatin1(picture.toBase64()),
                            why,  isHidden};
    QJsonArray found;
    for (const auto& [code, message] : findings)
        found << QJsonArray{code, message};
    return {{"fault", fault},        {"criteria", marks},
            {"findings", found},     {"remarks", QJsonArray::fromStringList(remarks)},
            {"cause", cause},        {"fingerprint", fingerprint},
            {"copied", copiedEffect}};
}

Marks Marks::fromJson(const QJsonObject& object)
{
    Marks marks{.fault = object["fault"].toString(),
                .remarks = object["remarks"].toVariant().toStringList(),
                .cause = object["cause"].toString(),
                .fingerprint = object["fingerprint"].toString(),
                .copiedEffect = object["copied"].toString()};
    for (const QJsonValue each : object["criteria"].toArray())
        marks.criteria.push_back({each[0].toString(), each[1].toDouble(), each[2].toDouble(),
                                  QByteArray::fromBase64(each[3].toString().toLatin1()),
                                  each[4].toString(), each[5].toBool()});
    for (const QJsonValue each : object["findings"].toArray())
        marks.findings.push_back({each[0].toString(), each[1].toString()});
    return marks;
}

} // namespace frisket
