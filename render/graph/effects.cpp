#include "graph/effects.h"

#include "base/files.h"

#include <QFileInfo>

namespace frisket {

QStringList effectNames()
{
    return QString(resource("effects/order.txt")).simplified().split(' ');
}

QString effectPath(const QString& name)
{
    return ":/effects/" + name + ".frisket";
}

QString fileOrEffect(const QString& argument)
{
    const QString name = argument.toLower().replace(' ', '-');
    return !QFileInfo(argument).isFile() && effectNames().contains(name) ? effectPath(name)
                                                                         : argument;
}

} // namespace frisket
