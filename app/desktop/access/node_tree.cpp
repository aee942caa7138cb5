#include "desktop/access/node_tree.hpp"

#include <algorithm>

#include "desktop/ui/text.hpp"

namespace damas::desktop {
namespace {

/// Orca reads a notification's name some time after the signal, so sentences that follow one
/// another closely each need an object of their own.
constexpr std::size_t notification_count = 8;

struct Translation {
  AtkRole role;
  NodeKind kind;
  AtkStateType always = ATK_STATE_VISIBLE;
  AtkStateType when_chosen = ATK_STATE_SELECTED;
};

Translation to_atk(Role role) {
  switch (role) {
    case Role::square:
      // Orca speaks no role after a cell's name, and does not repeat it when it changes.
      return {ATK_ROLE_TABLE_CELL, NodeKind::action, ATK_STATE_SELECTABLE};
    case Role::scroll_pane:
      // Orca reads out every label in a plain panel or a dialog when the focus enters it.
      return {ATK_ROLE_SCROLL_PANE, NodeKind::plain};
    case Role::label:
      return {ATK_ROLE_LABEL, NodeKind::text};
    case Role::heading:
      return {ATK_ROLE_HEADING, NodeKind::text};
    case Role::image:
      return {ATK_ROLE_IMAGE, NodeKind::plain};
    case Role::button:
      return {ATK_ROLE_PUSH_BUTTON, NodeKind::action};
    case Role::radio_button:
      return {ATK_ROLE_RADIO_BUTTON, NodeKind::action, ATK_STATE_CHECKABLE, ATK_STATE_CHECKED};
    case Role::tab_list:
      return {ATK_ROLE_PAGE_TAB_LIST, NodeKind::plain};
    case Role::tab:
      return {ATK_ROLE_PAGE_TAB, NodeKind::action, ATK_STATE_SELECTABLE};
    case Role::entry:
      return {ATK_ROLE_ENTRY, NodeKind::entry, ATK_STATE_EDITABLE};
    case Role::list:
      return {ATK_ROLE_LIST_BOX, NodeKind::plain};
    case Role::list_item:
      return {ATK_ROLE_LIST_ITEM, NodeKind::action, ATK_STATE_SELECTABLE};
    case Role::menu_bar:
      return {ATK_ROLE_MENU_BAR, NodeKind::plain};
    case Role::menu:
      return {ATK_ROLE_MENU, NodeKind::action, ATK_STATE_EXPANDABLE, ATK_STATE_EXPANDED};
    case Role::menu_item:
      return {ATK_ROLE_MENU_ITEM, NodeKind::action};
    case Role::check_menu_item:
      return {ATK_ROLE_CHECK_MENU_ITEM, NodeKind::action, ATK_STATE_CHECKABLE, ATK_STATE_CHECKED};
    case Role::radio_menu_item:
      return {ATK_ROLE_RADIO_MENU_ITEM, NodeKind::action, ATK_STATE_CHECKABLE, ATK_STATE_CHECKED};
    case Role::dialog:
    case Role::alert:
      return {role == Role::alert ? ATK_ROLE_ALERT : ATK_ROLE_DIALOG, NodeKind::plain,
              ATK_STATE_MODAL};
    default:
      return {ATK_ROLE_PANEL, NodeKind::plain};
  }
}

States states_from(std::initializer_list<AtkStateType> list) {
  States states;
  for (const AtkStateType state : list) {
    states[state] = true;
  }
  return states;
}

/// All but the focus.
States states_of(const Element& element) {
  const Translation translation = to_atk(element.role);
  States states = states_from({ATK_STATE_VISIBLE, translation.always});
  states[ATK_STATE_SHOWING] = !element.visible_box().empty();
  states[ATK_STATE_ENABLED] = states[ATK_STATE_SENSITIVE] = element.enabled;
  states[ATK_STATE_FOCUSABLE] = element.focusable;
  states[ATK_STATE_SINGLE_LINE] = element.role == Role::entry;
  states[translation.when_chosen] = element.chosen;
  return states;
}

/// As `mnemonic;path;accelerator`, which is what screen readers take apart.
std::string key_binding(const Element& element) {
  return element.shortcut.empty() ? "" : ";;" + element.shortcut;
}

std::string text_of(const Element& element) {
  return valid_utf8(element.role == Role::entry ? element.value : element.name);
}

void set_state(AtkObject* node, AtkStateType state, bool on) {
  if (facts_of(node).states[state] != on) {
    facts_of(node).states[state] = on;
    atk_object_notify_state_change(node, state, on ? TRUE : FALSE);
  }
}

void set_name(AtkObject* node, const std::string& name) {
  if (g_strcmp0(atk_object_get_name(node), name.c_str()) != 0) {
    atk_object_set_name(node, name.c_str());
  }
}

/// Tells what was typed or deleted, which a screen reader echoes.
void set_typed_text(AtkObject* node, const std::string& text) {
  const std::string old = facts_of(node).text;
  auto head = static_cast<std::size_t>(std::ranges::mismatch(old, text).in1 - old.begin());
  while (g_utf8_validate(text.c_str(), static_cast<gssize>(head), nullptr) == 0) {
    --head;
  }
  std::string removed = old.substr(head);
  std::string added = text.substr(head);
  const std::size_t tail =
      added.ends_with(removed) ? removed.size() : (removed.ends_with(added) ? added.size() : 0);
  removed.resize(removed.size() - tail);
  added.resize(added.size() - tail);
  facts_of(node).text = text;
  const auto at = static_cast<gint>(g_utf8_strlen(text.c_str(), static_cast<gssize>(head)));
  for (const auto& [signal, part] : {std::pair("text-remove", removed), {"text-insert", added}}) {
    if (!part.empty()) {
      g_signal_emit_by_name(node, signal, at, static_cast<gint>(g_utf8_strlen(part.c_str(), -1)),
                            part.c_str());
    }
  }
}

void update_node(AtkObject* node, const Element& element) {
  NodeFacts& facts = facts_of(node);
  facts.box = element.box;
  facts.shortcut = key_binding(element);
  if (element.role == Role::entry) {
    set_typed_text(node, text_of(element));
    const auto caret = static_cast<gint>(
        g_utf8_strlen(valid_utf8(element.value.substr(0, element.caret)).c_str(), -1));
    if (std::exchange(facts.caret, caret) != caret) {
      g_signal_emit_by_name(node, "text-caret-moved", caret);
    }
  }
  facts.text = text_of(element);
  set_name(node, valid_utf8(element.name));
  const States states = states_of(element);
  for (std::size_t state = 0; state < states.size(); ++state) {
    if (state != ATK_STATE_FOCUSED) {
      set_state(node, static_cast<AtkStateType>(state), states[state]);
    }
  }
}

/// One change at a time, so that each signal's index is true when it is sent.
void set_children(AtkObject* parent, const std::vector<AtkObject*>& wanted) {
  std::vector<AtkObject*>& children = facts_of(parent).children;
  auto next = wanted.begin();
  for (guint index = 0; index < children.size();) {
    AtkObject* child = children[index];
    if (const auto kept = std::find(next, wanted.end(), child); kept != wanted.end()) {
      next = kept + 1;
      ++index;
    } else {
      children.erase(children.begin() + index);
      g_signal_emit_by_name(parent, "children-changed::remove", index, child);
    }
  }
  for (guint index = 0; index < wanted.size(); ++index) {
    if (index == children.size() || children[index] != wanted[index]) {
      children.insert(children.begin() + index, wanted[index]);
      g_signal_emit_by_name(parent, "children-changed::add", index, wanted[index]);
    }
  }
}

/// A client may hold on to a node for longer than we do.
void retire(AtkObject* node) {
  facts_of(node).children.clear();
  facts_of(node).states.reset();
  set_state(node, ATK_STATE_DEFUNCT, true);
}

}  // namespace

NodeTree::NodeTree(const ScreenReader::Requests& requests)
    : requests_(requests),
      application_(new_node(NodeKind::application, ATK_ROLE_APPLICATION, {"", &requests})),
      frame_(new_node(NodeKind::frame, ATK_ROLE_FRAME, {"", &requests})) {
  const States shown =
      states_from({ATK_STATE_VISIBLE, ATK_STATE_SHOWING, ATK_STATE_ENABLED, ATK_STATE_SENSITIVE});
  atk_object_set_name(root(), "Damas");
  atk_object_set_name(frame_.get(), "Damas");
  atk_object_set_parent(frame_.get(), root());
  facts_of(root()).children = {frame_.get()};
  facts_of(frame_.get()).states = shown | states_from({ATK_STATE_RESIZABLE});
  for (std::size_t i = 0; i < notification_count; ++i) {
    notifications_.push_back(new_node(NodeKind::plain, ATK_ROLE_NOTIFICATION, {"", &requests}));
    atk_object_set_name(notifications_.back().get(), "");
    atk_object_set_parent(notifications_.back().get(), frame_.get());
  }
}

AtkObject* NodeTree::node_for(const Element& element, AtkObject* parent, Nodes& previous) {
  const Nodes::key_type key{element.id, element.role};
  if (!nodes_.contains(key) && nodes_.insert(previous.extract(key)).position == nodes_.end()) {
    const Translation translation = to_atk(element.role);
    NodeFacts facts{element.id, &requests_, element.box, states_of(element), {}, text_of(element)};
    NodePointer made = new_node(translation.kind, translation.role, std::move(facts));
    atk_object_set_name(made.get(), valid_utf8(element.name).c_str());
    nodes_.emplace(key, std::move(made));
  }
  AtkObject* node = nodes_.at(key).get();
  if (atk_object_peek_parent(node) != parent) {
    atk_object_set_parent(node, parent);
  }
  return node;
}

void NodeTree::publish(const Scene& scene, const std::string& focus, bool active) {
  Nodes previous = std::exchange(nodes_, {});
  std::vector<AtkObject*> published;  // For each element its node, or else its nearest ancestor's.
  std::map<AtkObject*, std::vector<AtkObject*>> children;
  AtkObject* focused = nullptr;
  for (const Element& element : scene.elements) {
    AtkObject* parent = element.parent ? published[*element.parent] : frame_.get();
    if (element.role == Role::decoration) {
      published.push_back(parent);
      continue;
    }
    AtkObject* node = published.emplace_back(node_for(element, parent, previous));
    update_node(node, element);
    children[parent].push_back(node);
    focused = active && element.id == focus ? node : focused;
  }
  for (const NodePointer& notification : notifications_) {
    children[frame_.get()].push_back(notification.get());
  }
  // Branches are filled before they are joined to the frame, so that they arrive whole.
  for (const auto& [key, node] : nodes_) {
    set_children(node.get(), children[node.get()]);
  }
  set_children(frame_.get(), children[frame_.get()]);
  for (const auto& [key, node] : nodes_) {
    if (node.get() != focused) {
      set_state(node.get(), ATK_STATE_FOCUSED, false);
    }
  }
  set_active(active);
  if (focused != nullptr) {
    set_state(focused, ATK_STATE_FOCUSED, true);
  }
  for (const auto& [key, node] : previous) {
    retire(node.get());
  }
}

void NodeTree::set_active(bool active) {
  if (facts_of(frame_.get()).states[ATK_STATE_ACTIVE] != active) {
    set_state(frame_.get(), ATK_STATE_ACTIVE, active);
    g_signal_emit_by_name(frame_.get(), active ? "activate" : "deactivate");
  }
}

void NodeTree::announce(const std::string& text) {
  // The showing state of a notification is the one way that old and new Orcas both speak. ATK's
  // own announcement signal is not sent as well, because the new ones would say it twice.
  AtkObject* node = notifications_[announced_++ % notification_count].get();
  set_name(node, valid_utf8(text));
  facts_of(node).states =
      states_from({ATK_STATE_VISIBLE, ATK_STATE_SHOWING, ATK_STATE_ENABLED, ATK_STATE_SENSITIVE});
  atk_object_notify_state_change(node, ATK_STATE_SHOWING, TRUE);
}

}  // namespace damas::desktop
