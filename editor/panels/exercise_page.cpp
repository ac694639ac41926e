#include "panels/exercise_page.h"

#include "gl/context.h"
#include "graph/effects.h"
#include "panels/func_table.h"
#include "panels/lesson_text.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

namespace frisket {
namespace {

QLabel* paragraph(const char* name, const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setHidden(text.isEmpty());
    return label;
}

/// A button doesn't break its own lines.
QString wrapped(QString text)
{
    static const QRegularExpression line(R"((.{1,32})(\s+|$))");
    return text.replace(line, "\\1\n").trimmed();
}

QImage withCross(QImage picture, QPoint at)
{
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 6), QPen(Qt::white, 2.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 9, 9);
    }
    painter.end();
    return picture;
}

} // namespace

ExercisePage::ExercisePage(Debugger& debugger, const QString& title, std::optional<LessonStep> step,
                           const std::optional<Files>& pictures)
    : m_debugger(debugger), m_step(std::move(step)), m_picture(new QLabel),
      m_difference(new QCheckBox(tr("Show the difference"))), m_verdict(paragraph("verdict")),
      m_hintText(paragraph("hints")), m_hint(new QPushButton(tr("Hint")))
{
    const Task task = debugger.document().graph().scene.task.value_or(Task());
    m_hints = m_step ? m_step->hints : task.hints;
    auto* column = new QVBoxLayout(this);
    QLabel* heading = paragraph("title", title);
    heading->setStyleSheet("font-weight: bold");
    column->addWidget(heading);
    if (pictures) {
        auto* text = new LessonText;
        text->setObjectName("text");
        text->showMarkdown(m_step->text, *pictures);
        column->addWidget(text);
    } else {
        const QString brief =
            task.brief.isEmpty() ? tr("Make the picture match the goal.") : task.brief;
        column->addWidget(paragraph("text", m_step ? m_step->text : brief));
    }
    auto* table = new FuncTable(debugger.document());
    column->addWidget(table);
    table->follow(m_step ? m_step->table : QString());
    m_picture->setAccessibleName(tr("Goal"));
    column->addWidget(m_picture);
    m_difference->setObjectName("difference");

    auto* buttons = new QHBoxLayout;
    if (m_step && !m_step->isEdit()) {
        m_difference->setParent(this);
        m_difference->hide();
        addQuestion(*column);
    } else {
        column->addWidget(m_difference);
        auto* button = new QPushButton(tr("Check"));
        button->setObjectName("check");
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this] { check(false); });
        connect(m_difference, &QCheckBox::clicked, this, [this] { check(true); });
        check(true);
    }
    m_hint->setObjectName("hint");
    updateHintButton();
    connect(m_hint, &QPushButton::clicked, this, &ExercisePage::showHint);
    buttons->addWidget(m_hint);
    column->addLayout(buttons);
    if (m_hints.empty() && !m_hint->isEnabled())
        m_hint->hide();
    column->addWidget(m_verdict);
    column->addWidget(m_hintText);
    column->addStretch();
    onThemeChange(this, [this] { showPicture(); });
}

bool ExercisePage::withTutor(const std::function<void(Tutor&)>& work)
{
    try {
        inOwnContext(
            [&] {
                Tutor tutor;
                work(tutor);
            },
            Gpu::Software);
        return true;
    } catch (const Error& error) {
        say(error.message(), false);
        return false;
    }
}

void ExercisePage::addQuestion(QBoxLayout& column)
{
    if (const std::optional<LessonStep::Choice>& choice = m_step->choice)
        addChoices(column, {{}, {}, choice->choices, choice->answer, choice->why}, 1,
                   tr("Not that."));
    Question question;
    if (!m_step->prediction || !withTutor([&](Tutor& tutor) {
            LessonStep shown = *m_step;
            shown.start = translated(shown.start);
            question = tutor.question(shown);
        }))
        return;
    m_judgement.goal =
        question.pixel ? withCross(question.picture, *question.pixel) : question.picture;
    showPicture();
    const int across = m_step->prediction->ask == u"stencil" ? 6
                       : m_step->prediction->ask == u"fate"  ? 1
                                                             : 2;
    addChoices(column, question, across, tr("Not that. Follow the fragment through each test."));
}

void ExercisePage::addChoices(QBoxLayout& column, const Question& question, int across,
                              const QString& whenWrong)
{
    auto* grid = new QGridLayout;
    for (int i = 0; i < question.choices.size(); ++i) {
        auto* button = new QPushButton(wrapped(question.choices[i]).replace('&', "&&"));
        button->setObjectName("choice" + QString::number(i));
        button->setMinimumWidth(30);
        grid->addWidget(button, i / across, i % across);
        connect(
            button, &QPushButton::clicked, this,
            [this, button, whenWrong, isRight = i == question.answer, reason = question.reason] {
                say(isRight ? (tr("That's right.") + '\n' + reason).trimmed() : whenWrong, isRight);
                button->setEnabled(isRight);
                if (isRight)
                    emit solved();
                else
                    emit answeredWrongly();
            });
    }
    column.addLayout(grid);
}

void ExercisePage::check(bool quietly)
{
    const Graph& graph = m_debugger.document().shown();
    std::optional<LessonStep> shown = m_step;
    if (shown)
        shown->solution = translated(shown->solution);
    if (!withTutor([&](Tutor& tutor) {
            m_judgement = shown ? tutor.check(*shown, graph) : tutor.checkOwn(graph);
        }))
        return;
    if (!quietly) {
        say(m_judgement.message, m_judgement.passed);
        m_difference->setChecked(!m_judgement.passed);
    }
    showPicture();
    if (m_judgement.passed && !quietly)
        emit solved();
}

void ExercisePage::showPicture()
{
    const QImage& image = m_difference->isChecked() ? m_judgement.difference : m_judgement.goal;
    if (image.isNull())
        return;
    m_picture->setToolTip(m_difference->isChecked() ? tr("Red pixels differ from the goal.")
                                                    : tr("Goal"));
    QPixmap pixmap = QPixmap::fromImage(image.scaledToWidth(
        qRound(256 * theme().scale * devicePixelRatio()), Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(pixmap);
}

void ExercisePage::showHint()
{
    if (m_hintsShown == m_hints.size()) {
        Document& document = m_debugger.document();
        document.apply(tr("Show the answer"), difference(document.graph(), m_step->solution));
        emit answerShown();
        return;
    }
    m_hintText->setText(m_hints.mid(0, ++m_hintsShown).join("\n\n"));
    m_hintText->show();
    updateHintButton();
}

/// After the last hint comes the answer, if there is one to show.
void ExercisePage::updateHintButton()
{
    if (m_hintsShown < m_hints.size())
        return;
    if (m_step && m_step->isEdit())
        m_hint->setText(tr("Show the Answer"));
    else
        m_hint->setEnabled(false);
}

void ExercisePage::say(const QString& text, bool isGood)
{
    m_verdict->setText((isGood ? "✓ " : "✕ ") + text);
    m_verdict->setStyleSheet("color: " + (isGood ? theme().codeComment : theme().warning).name());
    m_verdict->show();
}

} // namespace frisket
