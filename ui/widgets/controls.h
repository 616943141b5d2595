#pragma once

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>
#include <variant>

// Small controls, made the same way everywhere: named for screen readers, and never reading text as markup.

namespace sk
{

class Settings;

QLabel* label(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* heading(const QString& text, qreal scale = 1.0);
void makeSelectable(QLabel* text);
using theme::setTone;
/// Qt guesses whether a tool tip is markup. This makes one that shows exactly the text.
QString plainTip(const QString& text);
/// For tabs, menus and buttons, where "&" would mark a shortcut.
QString plainCaption(const QString& text);

QLineEdit* lineEdit(const QString& name, const QString& placeholder = {});
QLineEdit* searchField(const QString& placeholder);
QSpinBox* numberField(const QString& name, int min, int max, int value);
QPushButton* button(const QString& text, const std::function<void()>& clicked = {});
QPushButton* primaryButton(const QString& text, const std::function<void()>& clicked = {});
QToolButton* toolButton(QAction* action);
/// Shows the action's words, and leaves its shortcut letter to the menu.
QPushButton* textButton(QAction* action);
QToolButton* toolButton(const char* icon, const QString& name, const std::function<void()>& clicked);

struct Stretch {
};
/// A widget that takes the room that is left.
struct Grow {
    QWidget* widget;
};
using LayoutItem = std::variant<QWidget*, QLayout*, Grow, Stretch>;

QBoxLayout* row(std::initializer_list<LayoutItem> items, int margin = 0, int spacing = theme::gap);
QBoxLayout* column(std::initializer_list<LayoutItem> items, int margin = 0, int spacing = 0);

void clearLayout(QLayout* layout);

enum class Rule { None, Above, Below };
/// A row of controls along the edge of a pane.
QWidget* strip(std::initializer_list<LayoutItem> items, Rule rule = Rule::None);
QWidget* wrap(QLayout* layout);
/// Gives a pane the ground of a document, instead of the window's.
void fillWithSurface(QWidget* pane);
QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& panes, const QList<int>& sizes,
                    int growing);
void rememberSizes(QSplitter* splitter, Settings& settings, const QString& name);

} // namespace sk
