#include "base/language.h"

#include "base/system.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace frisket {

namespace {

std::atomic<Language> installed = Language::English;

} // namespace

void installLanguage(const QString& code)
{
    const QStringList codes{"en", "es", "ru"};
    // The first of the user's languages that Frisket has, where English needs no file.
    QString chosen = "en";
    // Qt reads LANGUAGE only on Linux, and Frisket tells its workers the language by it.
    const QString given =
        code.isEmpty() && thisSystem != System::Linux ? qEnvironmentVariable("LANGUAGE") : code;
    for (const QString& wanted :
         given.isEmpty() ? QLocale::system().uiLanguages() : QStringList{given}) {
        if (codes.contains(wanted.left(2))) {
            chosen = wanted.left(2);
            break;
        }
    }
    QLocale::setDefault(QLocale::system().name().left(2) == chosen ? QLocale::system()
                                                                   : QLocale(chosen));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const QString& file :
         {":/translations/frisket_" + chosen,
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (chosen != u"en" && translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
    installed = static_cast<Language>(codes.indexOf(chosen));
}

Language language()
{
    return installed;
}

QString translatedData(const QString& text)
{
    return text.isEmpty() ? text : QCoreApplication::translate("Data", text.toUtf8().constData());
}

} // namespace frisket
