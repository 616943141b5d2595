#include "app/models/json_tree_model.h"

#include "app/base/needle.h"
#include "app/json/compare.h"
#include "app/json/print.h"
#include "app/models/tree_edits.h"
#include "app/models/value_cell.h"

namespace sk
{

namespace
{

/// The row of the new tree that stands for one of the old: by name, or else, as after a rename, by position.
TreeNode* counterpart(const TreeNode* old, TreeNode* newRoot, QHash<const TreeNode*, TreeNode*>& known)
{
    if (!old->parent())
        return newRoot;
    if (known.contains(old))
        return known[old];
    TreeNode* parent = counterpart(old->parent(), newRoot, known);
    TreeNode* found = parent ? parent->child(old->row()) : nullptr;
    if (parent && old->isMember() && (!found || found->stored().rawName() != old->stored().rawName())) {
        const bool renamed = parent->shown().size() == old->parent()->shown().size();
        if (TreeNode* namesake = parent->child(old->step()); namesake || !renamed)
            found = namesake;
    }
    return known[old] = found;
}

} // namespace

JsonTreeModel::JsonTreeModel(Document& document, bool editable) : m_document(document), m_editable(editable)
{
    connect(&document, &Document::changed, this, &JsonTreeModel::follow);
    follow();
}

void JsonTreeModel::setLive(bool live)
{
    m_live = live;
    follow();
}

void JsonTreeModel::follow()
{
    if (!m_live)
        return;
    const json::Parsed& parsed = m_document.parsed();
    auto fresh = parsed ? std::make_unique<TreeNode>(nullptr, 0, *parsed) : nullptr;
    if (!fresh || !m_root) {
        beginResetModel();
        m_root = std::move(fresh);
        endResetModel();
        return;
    }
    // A change of layout keeps what is expanded and selected, which a reset would lose.
    emit layoutAboutToBeChanged();
    QHash<const TreeNode*, TreeNode*> known;
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before) {
        TreeNode* now = counterpart(node(old), fresh.get(), known);
        after << (now ? createIndex(now->row(), old.column(), now) : QModelIndex());
    }
    changePersistentIndexList(before, after);
    m_root.swap(fresh);
    emit layoutChanged();
}

QModelIndex JsonTreeModel::indexOf(const json::Pointer& path) const
{
    TreeNode* at = m_root.get();
    for (const QString& step : path.steps()) {
        TreeNode* next = at ? at->child(step) : nullptr;
        if (!next)
            break;
        at = next;
    }
    return at ? createIndex(at->row(), Name, at) : QModelIndex();
}

QModelIndex JsonTreeModel::find(const QString& text, const QModelIndex& from, bool backwards) const
{
    if (!m_root || text.isEmpty())
        return {};
    const json::Document& document = m_root->stored().document();
    const TreeNode* start = from.isValid() ? node(from) : m_root.get();
    while (&start->stored().document() != &document)
        start = start->parent();
    const Needle needle(text);
    const auto holds = [&](std::string_view raw) {
        if (!raw.starts_with('"'))
            return needle.isIn(raw);
        return raw.find('\\') == std::string_view::npos ? needle.isIn(raw.substr(1, raw.size() - 2))
                                                        : needle.isIn(json::unquote(raw));
    };
    const size_t count = document.nodes.size();
    for (size_t tried = 1; tried <= count; ++tried) {
        const size_t at = (start->stored().index() + (backwards ? count - tried : tried)) % count;
        const json::Node& candidate = document.nodes[at];
        if (!holds(document.rawName(candidate)) &&
            (candidate.kind >= json::Kind::Array || !holds(document.raw(candidate))))
            continue;
        TreeNode* row = m_root.get();
        while (row->stored().index() != at && !row->decoded()) {
            int child = 0;
            while (row->child(child)->stored().node().next <= at)
                ++child;
            row = row->child(child);
        }
        if (row != start || tried == count || !row->decoded())
            return createIndex(row->row(), Name, row);
    }
    return {};
}

bool JsonTreeModel::apply(const Result<json::Splice>& edit)
{
    if (edit)
        m_document.apply(*edit);
    else
        emit refused(edit.error().message);
    return edit.has_value();
}

QModelIndex JsonTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? node(parent)->child(row) : m_root.get());
}

QModelIndex JsonTreeModel::parent(const QModelIndex& index) const
{
    TreeNode* above = index.isValid() ? node(index)->parent() : nullptr;
    return above ? createIndex(above->row(), Name, above) : QModelIndex();
}

int JsonTreeModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_root ? 1 : 0;
    return parent.column() == Name ? int(node(parent)->shown().size()) : 0;
}

QVariant JsonTreeModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? QStringList{tr("Name"), tr("Value"), tr("Type")}.value(section)
                                   : QVariant();
}

QVariant JsonTreeModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::EditRole)
        return index.column() == Name ? node(index)->step() : tree::editableText(*node(index));
    return index.isValid() && Cell::answers(role) ? cell(*node(index), index.column()).forRole(role)
                                                  : QVariant();
}

Qt::ItemFlags JsonTreeModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags all = QAbstractItemModel::flags(index);
    if (!index.isValid() || !m_editable || index.column() == Type)
        return all;
    const TreeNode& row = *node(index);
    const bool editable = index.column() == Name
                              ? row.isMember()
                              : !row.shown().isContainer() && row.shown().raw().size() <= longestEditable;
    return all.setFlag(Qt::ItemIsEditable, editable);
}

bool JsonTreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (index.column() == Name)
        return apply(tree::rename(*node(index), value.toString()));

    const auto sum = tree::sumIn(*node(index), value.toString());
    if (!sum)
        return apply(tree::setText(*node(index), value.toString()));
    if (!sum->mayBeValue)
        return add(index, sum->amount);
    emit wantsMeaning(index, sum->amount);
    return true; // or the editor would open again with the same text, to be applied a second time
}

bool JsonTreeModel::add(const QModelIndex& index, const json::Value& amount)
{
    const json::Pointer place = node(index)->path();
    if (!apply(tree::add(*node(index), amount)))
        return false;
    m_document.noteAddition(place, amount);
    return true;
}

Cell JsonTreeModel::cell(const TreeNode& node, int column) const
{
    if (column == Value)
        return describeValue(node);
    if (column == Type)
        return {node.decoded() ? node.decoded()->describe() : describe(node.stored().kind()), Tone::Muted};
    if (!node.parent())
        return {printable(m_document.base().address.key), Tone::Muted, true};
    return {printable(node.step().left(200)), node.isMember() ? Tone::Plain : Tone::Muted, true};
}

Cell JsonTreeModel::describeValue(const TreeNode& node) const
{
    const json::Value& value = node.shown();
    Cell cell = valueCell(value);
    if (value.isContainer()) {
        const int count = int(value.size());
        cell = {.text = value.is(json::Kind::Array) ? tr("%n item(s)", nullptr, count)
                                                    : tr("%n member(s)", nullptr, count),
                .tone = Tone::Muted};
        if (node.parent() && !node.isMember()) // an item has no name to tell it from its neighbours
            cell = {.text = cell.text, .tone = Tone::Muted, .hint = json::preview(value)};
    } else if (value.is(json::Kind::Null) && node.parent() && !node.isMember()) {
        cell.hint = tr("becomes nil: a hole that can cut the array short");
    } else if (value.raw().size() > longestEditable) {
        cell.tip = tr("Too long to edit in place. Use Copy Value and Paste Value.");
    }
    const auto before = m_document.isModified() ? storedBefore(node) : std::nullopt;
    if (before && (!*before || (!value.isContainer() && !json::equal(*before, node.stored())))) {
        cell.hint = *before ? tr("was %1").arg(json::preview(*before, 40)) : tr("new");
        cell.wash = Tone::Warning;
    }
    return cell;
}

std::optional<json::Value> JsonTreeModel::storedBefore(const TreeNode& node) const
{
    if (!node.parent())
        return m_document.baseValue();
    auto parent = storedBefore(*node.parent());
    if (!parent || !*parent)
        return {};
    if (const auto decoded = node.parent()->decoded() ? decode(*parent) : std::nullopt)
        parent = decoded->value;
    // Once an array has changed length, its positions no longer match.
    if (!node.isMember() && parent->size() != node.parent()->shown().size())
        return {};
    return json::child(*parent, node.step());
}

} // namespace sk
