#pragma once

#include "app/base/task.h"
#include "app/json/splice.h"
#include "app/saves/save.h"
#include "app/storage/drafts.h"

namespace sk
{

/// A value as an editor shows it, checked already.
struct Indented {
    QByteArray text;
    std::optional<json::Parsed> parsed;

    static Indented of(const json::Value& value);
    static Task<Indented> onWorker(json::Value value);
};

/// An entry that is open for editing: one text and one undo history, of which the tree and the text editor are
/// both views.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Key presses that follow one another are undone together.
    enum class Grouping { Alone, Typing };

    const Entry& base() const { return m_base; }
    /// Its value as it is shown.
    const json::Value& baseValue() const { return m_baseValue; }
    const QByteArray& text() const { return m_text; }
    const QString& users() const { return m_metadata.users; }
    const QString& attributes() const { return m_metadata.attributes; }

    /// Starts again from an entry, forgetting the history.
    void open(const Entry& base) { open(base, Indented::of(readable(base.content).value)); }
    void open(const Entry& base, const Indented& value);
    void restore(const Draft& draft);
    Draft toDraft(const QString& id) const;
    /// After a save: the edits so far are the new base, and typing done meanwhile stays.
    Task<> markSaved(Entry saved, Content submitted);
    /// After the edits were set aside to wait: shows the current entry, unless there was more typing, which
    /// belongs on the old base.
    Task<> markWaiting(Entry current, Content submitted);
    /// After a merge: the same edits, on a newer revision.
    /// False, with nothing changed, if there were more edits while it worked.
    Task<bool> rebase(Entry base, Content edited);

    /// Back to the stored revision, as one more step that can be undone.
    void revert();
    void apply(const json::Splice& splice, Grouping grouping = Grouping::Alone);
    void replaceText(const QByteArray& text);
    /// Does nothing if the text is not valid, or is edited meanwhile.
    Task<> format();
    void setMetadata(const QString& users, const QString& attributes);

    /// Notes that a number was changed by an amount, and not to a value.
    void noteAddition(const json::Pointer& place, const json::Value& amount);
    /// Those that still account for the whole change to their number.
    QList<Addition> additions() const;

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < std::ssize(m_history); }
    void undo();
    void redo();

    /// Goes up with each change of any kind.
    qint64 generation() const { return m_generation; }
    bool isModified() const;
    /// Makes parsed() quick, unless the text is edited meanwhile.
    Task<> parseOnWorker();
    const json::Parsed& parsed() const;
    /// What a save would write, or the first reason why there is no such thing.
    Result<Content> content() const;

signals:
    void spliced(const sk::json::Splice& splice);
    void changed();
    void reopened();

private:
    struct Metadata {
        QString users;
        QString attributes;

        static Metadata of(const Content& content);
        bool operator==(const Metadata&) const = default;
    };

    /// Playing a step turns it into its own opposite.
    struct Step {
        json::Splice splice;
        Metadata metadata;
    };

    void show(const Indented& value, const Metadata& metadata);
    bool holds(const Content& wanted) const;
    void adopt(const Entry& base, const Indented& value, bool showsIt);
    void setBase(const Entry& base);
    void announce();
    void record(Step step);
    void play(Step& step);

    Entry m_base;
    json::Value m_baseValue;
    QByteArray m_baseText;
    QByteArray m_text;
    Metadata m_metadata;
    QList<Addition> m_additions;
    std::vector<Step> m_history;
    qsizetype m_done = 0;
    bool m_isTyping = false;
    qint64 m_generation = 0;
    bool m_textDiffers = false;
    mutable std::optional<json::Parsed> m_parsed;
    std::optional<json::Parsed> m_foreseen; ///< of the text that the step being played will leave
};

} // namespace sk
