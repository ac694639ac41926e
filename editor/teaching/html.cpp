#include "teaching/html.h"

#include "base/files.h"
#include "base/tr.h"
#include "export/common/code_text.h"

#include <QLocale>

#include <cmath>

namespace frisket::html {

QString element(const char* tag, const QString& text)
{
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString figure(const QByteArray& png, const QString& caption)
{
    return "<figure><img alt=\"" + caption.toHtmlEscaped() + "\" src=\"data:image/png;base64," +
           QLatin1String(png.toBase64()) + "\">" + element("figcaption", caption) + "</figure>";
}

QString percent(double share)
{
    return QString::number(std::floor(100 * share + 1e-9));
}

QString criteriaTable(const std::vector<Marks::Criterion>& criteria)
{
    QString rows;
    for (const Marks::Criterion& each : criteria)
        rows += QString(each.earned < 1 ? "<tr class=short>" : "<tr>") + element("td", each.name) +
                element("td", QString::number(each.weight)) +
                element("td", percent(each.earned) + '%') + "</tr>";
    return rows.isEmpty() ? rows
                          : "<table><tr>" + element("th", Tr::tr("Criterion")) +
                                element("th", Tr::tr("Weight")) + element("th", Tr::tr("Earned")) +
                                "</tr>" + rows + "</table>";
}

QString notesOn(const Marks& marks, const QStringList& first)
{
    QString notes = marks.fault.isEmpty()
                        ? QString()
                        : element("li", Tr::tr("Not marked: %1").arg(marks.fault));
    for (const QString& note : first)
        notes += note.isEmpty() ? note : element("li", note);
    for (const auto& [code, message] : marks.findings)
        notes += "<li>" + element("code", code) + ' ' + message.toHtmlEscaped() + "</li>";
    for (const QString& remark : marks.remarks)
        notes += element("li", remark);
    return "<ul>" + notes + "</ul>";
}

QByteArray page(const QString& title, const QString& body)
{
    return code::fill(resource("templates/report.html.in"),
                      {{"LANGUAGE", QLocale().name().left(2).replace("C", "en")},
                       {"TITLE", title.toHtmlEscaped()},
                       {"BODY", body}});
}

} // namespace frisket::html
