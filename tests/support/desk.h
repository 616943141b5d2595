#pragma once

#include "tests/support/rig.h"
#include "ui/shell/main_window.h"

namespace sk::test
{

/// The real window on a rig's universe, with helpers that use it as a person would.
class Desk
{
public:
    explicit Desk(Rig& rig, Connection connection = {}, const QString& language = "en");

    /// Waits for the condition without moving the clock.
    static bool eventually(const std::function<bool()>& condition);

    /// The visible widget with that accessible name or caption, once there is one.
    template <class Widget>
    Widget* find(const QString& name)
    {
        return qobject_cast<Widget*>(findWidget(name, Widget::staticMetaObject));
    }
    bool shows(const QString& words);
    void press(const QString& caption);
    void trigger(Command command);
    /// Clicks the row of a list whose first column holds the text.
    void pick(const QString& list, const QString& text);
    void openEntry(const Address& address);
    /// Ctrl+K, the text, Enter.
    void goTo(const QString& text);
    void type(const QString& field, const QString& text);
    void choose(const QString& box, const QString& item);
    /// The text of a cell in the row whose first column holds `row`, once there is one.
    QString cell(const QString& list, const QString& row, int column);
    /// As shows(), with the clock moving, for work that is paced.
    bool comesToShow(const QString& words);
    /// Double-clicks a value in the tree, and types over it.
    void typeInTree(const QString& where, const QString& text);
    EntryTab* tab() const { return window->workspace()->entries()->current(); }

    std::unique_ptr<Environment> environment;
    std::unique_ptr<MainWindow> window;

private:
    QWidget* findWidget(const QString& name, const QMetaObject& type);
    void testNewModels();
    bool isShowing(const QString& words) const;

    Rig& m_rig;
};

} // namespace sk::test
