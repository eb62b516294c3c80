//! What one feature's tests need of another's screens, which the player visits on the way.

pub use throughline_feature_account::Action as AccountAction;
pub use throughline_feature_account::Form;
pub use throughline_feature_account::profile::ProfileView;
pub use throughline_feature_account::sheets::FormView;
pub use throughline_feature_analysis::Action as AnalysisAction;
pub use throughline_feature_analysis::view::AnalysisView;
pub use throughline_feature_history::view::HistoryView;
pub use throughline_feature_home::Action as HomeAction;
pub use throughline_feature_home::Safeguard;
pub use throughline_feature_home::view::HomeView;
pub use throughline_feature_library::view::Cards;
pub use throughline_feature_settings::view::SettingsView;
pub use throughline_feature_solo::Action as SoloAction;
