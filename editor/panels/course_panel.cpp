#include "panels/course_panel.h"

#include "panels/exercise_page.h"
#include "teaching/progress.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QSettings>

namespace frisket {
namespace {

constexpr const char* ownKey = "course/own";

QStringList allLessons()
{
    return builtInLessons() + QSettings().value(ownKey).toStringList();
}

void keepInList(const QString& path)
{
    if (QStringList own = QSettings().value(ownKey).toStringList();
        !path.startsWith(':') && !own.contains(path)) {
        own.removeIf([](const QString& each) { return !QFile::exists(each); });
        QSettings().setValue(ownKey, own << path);
    }
}

bool isAssignment(const Scene& scene)
{
    return scene.task && !scene.task->isSolution && !scene.task->views.empty();
}

QString progressSign(const Lesson& lesson)
{
    const int done = stepsPassed(lesson);
    if (done >= std::ssize(lesson.steps))
        return "✓";
    return done > 0 || firstOpenStep(lesson) > 0
               ? QString("%1/%2").arg(done).arg(lesson.steps.size())
               : "○";
}

/// Each lesson's item holds its path. Headings and errors are disabled items.
void listLessons(QListWidget& list)
{
    const auto addCaption = [&](const QString& text) {
        (new QListWidgetItem(text, &list))->setFlags(Qt::NoItemFlags);
    };
    QString section;
    for (const QString& path : allLessons()) {
        try {
            const Lesson lesson = loadLesson(path);
            const QString own = !path.startsWith(':') ? CoursePanel::tr("Your teacher's")
                                : lesson.isPuzzle     ? CoursePanel::tr("Repair this graph")
                                                      : CoursePanel::tr("Lessons");
            if (std::exchange(section, own) != own)
                addCaption(own);
            auto* item =
                new QListWidgetItem(progressSign(lesson) + "  " + numberedTitle(lesson), &list);
            item->setData(Qt::UserRole, path);
        } catch (const Error& error) {
            addCaption(error.message());
        }
    }
}

} // namespace

CoursePanel::CoursePanel(Debugger& debugger, std::function<bool()> mayDiscard, QWidget* parent)
    : QWidget(parent), m_debugger(debugger), m_mayDiscard(std::move(mayDiscard)),
      m_page(new QScrollArea), m_list(new QPushButton(tr("Lessons"))),
      m_back(new QPushButton(tr("Back"))), m_next(new QPushButton(tr("Next")))
{
    m_page->setAccessibleName(tr("Lessons"));
    m_page->setWidgetResizable(true);
    m_page->setFrameShape(QFrame::NoFrame);
    m_next->setObjectName("next");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_list, m_back, m_next})
        buttons->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 2, 2);
    column->addWidget(m_page);
    column->addLayout(buttons);
    setFocusProxy(m_page);
    const auto fit = [this] { setMinimumWidth(qRound(294 * theme().scale)); };
    fit();
    onThemeChange(this, fit);

    m_list->setObjectName("list");
    connect(m_list, &QPushButton::clicked, this, [this] {
        if (qobject_cast<QListWidget*>(m_page->widget()))
            followDocument();
        else if (mayLeave())
            showList();
    });
    connect(m_back, &QPushButton::clicked, this, [this] { showStep(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_step + 1 < std::ssize(m_lesson->steps))
            showStep(m_step + 1);
        else
            showList();
    });
    connect(&debugger.document(), &Document::wasReset, this, &CoursePanel::followDocument);
}

void CoursePanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (!m_page->widget())
        showList();
}

void CoursePanel::followDocument()
{
    if (m_loading)
        return;
    const Scene& scene = m_debugger.document().graph().scene;
    m_lesson.reset();
    if (recorder())
        return;
    if (isAssignment(scene)) {
        showPage(new ExercisePage(m_debugger, scene.title, {}));
        emit wanted();
    } else if (m_page->widget()) {
        showList();
    }
}

void CoursePanel::showPage(QWidget* page)
{
    // It may be one of the old page's own signals that asks for the new.
    if (QWidget* old = m_page->takeWidget())
        old->deleteLater();
    m_page->setWidget(page);
    const bool isList = qobject_cast<QListWidget*>(page);
    m_list->setText(isList ? tr("Back to the Assignment") : tr("Lessons"));
    m_list->setVisible(!isList || isAssignment(m_debugger.document().graph().scene));
    for (QPushButton* button : {m_back, m_next})
        button->setVisible(m_lesson.has_value());
}

LessonRecorder* CoursePanel::recorder() const
{
    return qobject_cast<LessonRecorder*>(m_page->widget());
}

bool CoursePanel::mayLeave()
{
    return !recorder() || recorder()->mayLeave();
}

void CoursePanel::showLessons()
{
    if (!m_lesson && !recorder())
        showList();
}

void CoursePanel::record(const QString& path)
{
    if (!mayLeave())
        return;
    Lesson lesson{.path = path, .title = QFileInfo(path).completeBaseName(), .isMarkdown = true};
    if (QFile::exists(path)) {
        lesson = loadLesson(path);
        if (!m_mayDiscard())
            return;
        Graph last = lesson.steps.back().solution;
        last.scene.task.reset();
        m_debugger.document().reset(last);
    }
    showRecorder({lesson, m_debugger.document().graph()});
    emit wanted();
}

void CoursePanel::showRecorder(const LessonRecorder::Draft& draft)
{
    m_lesson.reset();
    m_recorded = draft.lesson.path;
    showPage(new LessonRecorder(m_debugger, draft));
}

void CoursePanel::handInProgress(const QString& path)
{
    std::vector<Lesson> lessons;
    for (const QString& each : allLessons()) {
        if (QFile::exists(each))
            lessons.push_back(loadLesson(each));
    }
    writeFiles({{path, progressCsv(lessons)}});
}

void CoursePanel::showList()
{
    m_lesson.reset();
    if (QFile::exists(m_recorded))
        keepInList(m_recorded);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Lessons"));
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listLessons(*list);
    const auto open = [this](const QListWidgetItem* item) {
        try {
            if (!m_lesson && item->flags() != Qt::NoItemFlags)
                start(item->data(Qt::UserRole).toString());
        } catch (const Error& error) {
            emit m_debugger.document().refused(error.message());
        }
    };
    connect(list, &QListWidget::itemClicked, this, open);
    connect(list, &QListWidget::itemActivated, this, open);
    showPage(list);
}

void CoursePanel::start(const QString& path)
{
    Lesson lesson = loadLesson(path);
    // A lesson's own graph is nobody's work to keep, unless it has been saved.
    const Document& document = m_debugger.document();
    const bool isExercise =
        document.path().isEmpty() && document.graph().scene.task == Task{.offersFixes = false};
    if (!mayLeave() || (!isExercise && !m_mayDiscard()))
        return;
    keepInList(path);
    m_lesson = std::move(lesson);
    showStep(firstOpenStep(*m_lesson) % static_cast<int>(m_lesson->steps.size()));
    emit wanted();
}

void CoursePanel::showStep(int index)
{
    if (!m_debugger.document().path().isEmpty() && !m_mayDiscard())
        return;
    m_step = index;
    {
        const QScopedValueRollback loading(m_loading, true);
        m_debugger.document().resetToBuiltIn(m_lesson->steps[index].start);
    }
    showExercise();
}

CoursePanel::Place CoursePanel::place() const
{
    return {m_lesson ? m_lesson->path : QString(), m_step,
            recorder() ? std::optional(recorder()->draft()) : std::nullopt};
}

void CoursePanel::resume(const Place& place)
{
    followDocument();
    try {
        if (place.draft) {
            showRecorder(*place.draft);
        } else if (!place.lesson.isEmpty()) {
            m_lesson = loadLesson(place.lesson);
            m_step = std::min(place.step, static_cast<int>(m_lesson->steps.size()) - 1);
            showExercise();
        }
    } catch (const Error& error) {
        emit m_debugger.document().refused(error.message());
    }
}

void CoursePanel::showExercise()
{
    const int index = m_step;
    const LessonStep& step = m_lesson->steps[index];
    const auto count = m_lesson->steps.size();
    const QString title = numberedTitle(*m_lesson);
    auto* page = new ExercisePage(
        m_debugger, count > 1 ? title + QString(" (%1/%2)").arg(index + 1).arg(count) : title, step,
        m_lesson->isMarkdown ? std::optional(m_lesson->pictures) : std::nullopt);
    connect(page, &ExercisePage::solved, this, [this] {
        noteResult(*m_lesson, m_step, Result::Passed);
        m_next->setText(tr("Next"));
        m_next->setFocus();
    });
    connect(page, &ExercisePage::answerShown, this,
            [this] { noteResult(*m_lesson, m_step, Result::AnswerShown); });
    connect(page, &ExercisePage::answeredWrongly, this,
            [this] { noteResult(*m_lesson, m_step, Result::AfterAWrongAnswer); });
    showPage(page);
    if (step.isReading)
        noteResult(*m_lesson, index, Result::Read);
    m_back->setEnabled(index > 0);
    m_next->setText(resultOf(*m_lesson, index) == Result::None ? tr("Skip") : tr("Next"));
}

} // namespace frisket
