#pragma once

#include <QImage>
#include <QJsonObject>
#include <QLine>
#include <QProcess>
#include <QTemporaryDir>

namespace frisket::test {

/// Chromium, driven through its DevTools protocol over a pipe. Input goes in as a user's does.
class Browser {
public:
    /// It has loaded the page.
    Browser(const QString& page, QSize size);
    ~Browser();

    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// The script's value, once the next frames are drawn.
    QJsonValue evaluate(const QString& script);
    [[nodiscard]] QImage screenshot();

    void click(QPoint at);
    void wheel(QPoint at, int down, bool withCtrl = false);
    void press(const QString& key, int code);
    /// A finger for each line, from its start to its end.
    void swipe(const QList<QLine>& fingers);

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

} // namespace frisket::test
